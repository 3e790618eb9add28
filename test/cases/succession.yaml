- name: a daimyo who falls below another in glory gives way
  rulings: [R33, R34]
  players: [leon, grulla]
  houses: { grulla: { glory: none } }
  personalities:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, glory: 6 }
    gd2: { owner: grulla, station: 1, glory: 7, duels: refuse }
  turns:
    - orders: { la1: [{ duel: gd2, kind: iaijutsu }] }
      expect: { daimyo: { grulla: gd2 }, units: { gd2: { glory: 6 } } }
    - orders: { la1: [{ duel: gd2, kind: iaijutsu }] }
      expect: { daimyo: { grulla: gd1 } }

- name: the most glorious of the living succeeds a dead daimyo, and of equals the lower number
  rulings: [R34]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1, glory: 9 }
    gd3: { owner: grulla, station: 2, glory: 7 }
    gd2: { owner: grulla, station: 2, glory: 7 }
  turns:
    - expect: { daimyo: { grulla: gd1 } }
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { daimyo: { grulla: gd2 } }

- name: glory stops at ten
  rulings: [R34, R46]
  players: [leon]
  personalities: { la1: { owner: leon, station: 1, glory: 10, diplo: 7 } }
  cards: { la1: [Poema celebrado] }
  turns:
    - orders: { la1: [{ play: Poema celebrado }] }
      expect: { rejected: [], units: { la1: { glory: 10 } } }

- name: a personality that the master lets escape reaches its nearest settlement
  rulings: [R9, R42]
  roads: [1-2-3-4-5-6]
  players: [leon, grulla]
  settlements: { 6: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
  personalities: { gd2: { owner: grulla, station: 1, leads: gd1 } }
  turns:
    - orders: { la1: [{ attack: grulla }] }
      decisions: [[fate, gd2, huida]]
      expect: { units: { gd1: dead, gd2: { station: 6, leads: null } } }

- name: a captive takes no orders and sees nothing until it is released
  rulings: [R9, R35, R42]
  roads: [1-2]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      decisions: [[fate, gd1, captura]]
      expect: { units: { gd1: { captor: leon } } }
    - orders: { gd1: [{ move: 1-2 }], la1: [{ duel: gd1, kind: iaijutsu }] }
      expect:
        rejected: [gd1]
        units: { gd1: { captor: leon } }
        sees: { grulla: { la1: nothing } }
        told: { leon: { code: captiveHeld }, grulla: { code: captiveHeld } }
    - court: { leon: [{ release: gd1 }] }
      expect: { units: { gd1: { captor: null, station: 1 } } }
    - orders: { gd1: [{ move: 1-2 }] }
      expect: { units: { gd1: { station: 2 } } }

- name: only its captor releases a captive
  rulings: [R42]
  players: [leon, grulla]
  personalities: { gd1: { owner: grulla, station: 1, captor: leon } }
  turns:
    - court: { grulla: [{ release: gd1 }] }
      expect: { units: { gd1: { captor: leon } } }

- name: a captive holds no settlement, and keeps its family in the game
  rulings: [R16, R42, R50]
  players: [leon, grulla]
  houses: { grulla: { glory: none } }
  settlements: { 1: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1, at: 9 } }
  personalities: { gd1: { owner: grulla, station: 1 } }
  turns:
    - orders: { la1: [{ attack: grulla }] }
      decisions: [[fate, gd1, captura]]
      expect: { owners: { 1: leon }, houses: { grulla: { eliminated: false } } }

- name: nobody is the captive of his own family
  rulings: [R42]
  players: [hantei, leon]
  houses: { hantei: { titles: emperor } }
  personalities: { la1: { owner: leon, station: 1, glory: 8 } }
  turns:
    - court: { hantei: [{ seppuku: leon, detail: traición }] }
    - answers: { leon: accept }
      decisions: [[fate, la1, captura]]
      expect: { units: { la1: dead }, told: { master: { code: decisionUnused } } }

- name: a family with no personality left is out, and the game goes on
  rulings: [R50]
  turn: 6
  roads: [1-2-3]
  players: [leon, grulla, dragon]
  houses: { grulla: { glory: none, titles: champion } }
  settlements: { 2: { owner: grulla }, 3: { owner: dragon } }
  troops:
    la2: { owner: leon, station: 1 }
    gd2: { owner: grulla, station: 2 }
    gd3: { owner: grulla, station: 2 }
  armies: { Gd4: [gd2, gd3] }
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
    dm1: { owner: dragon, station: 3, captor: grulla }
  falcons: { 2: grulla }
  cards: { Gd4: [Lanzas largas], grulla: [Veta de plata] }
  pacts: [[alliance, grulla, dragon]]
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }], Gd4: [{ checkpoint: [] }] }
      expect:
        houses: { grulla: { eliminated: true, titles: [], cards: 0 } }
        daimyo: { grulla: null }
        units: { gd2: dead, Gd4: dead, dm1: { captor: null } }
        owners: { 2: null }
        pacts: []
        told: { dragon: { code: eliminated } }
    - absent: [grulla]
      orders: { la2: [{ move: 1-2 }, { attack: any }] }
      letters: { from: leon, to: dragon, by: pigeon, route: 1-2-3, text: ya no hay halcón }
      expect:
        owners: { 2: leon }
        koku: { leon: 25, grulla: 20 }
        reads: { dragon: [ya no hay halcón] }
        houses: { grulla: { missedTurns: 0 } }

- name: an army of two families outlives the one that commanded it
  rulings: [R32, R50]
  players: [akodo, matsu, grulla]
  houses: { akodo: { clan: leon, glory: none }, matsu: { clan: leon } }
  troops:
    la1: { owner: akodo, station: 1 }
    lm1: { owner: matsu, station: 1 }
    lm2: { owner: matsu, station: 1 }
  armies: { La2: [la1, lm1, lm2] }
  personalities:
    la3: { owner: akodo, station: 1, leads: la1 }
    gd1: { owner: grulla, station: 1, at: 9 }
  turns:
    - orders: { gd1: [{ duel: la3, kind: iaijutsu }] }
      expect: { units: { la1: dead, La2: { owner: matsu, troops: [lm1, lm2] } } }

- name: what was on its way to a family that is out comes back or lapses
  rulings: [R36, R50]
  players: [hantei, leon, grulla]
  houses: { hantei: { titles: emperor }, grulla: { glory: none } }
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    la2: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1 }
  cards: { la2: [Arco de laca] }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      letters: { from: leon, to: grulla, by: personality, route: la2, text: tarde, gift: Arco de laca }
      court: { hantei: [{ callToArms: grulla }] }
      expect: { cards: { leon: [Arco de laca] } }
    - court: { leon: [{ papers: grulla }] }
      expect: { findings: { leon: [eliminated] }, untold: { master: { code: answered } } }

- name: the Shadowlands fight on without Daigotsu
  rulings: [R49, R50]
  players: [cangrejo, sombras]
  houses: { cangrejo: { objective: 4 }, sombras: { rank: shadowlands, glory: none } }
  troops:
    ch2: { owner: cangrejo, station: 2, at: 9 }
    td2: { owner: sombras, station: 2 }
  personalities:
    ch1: { owner: cangrejo, station: 1, at: 9 }
    td1: { owner: sombras, station: 1 }
  turns:
    - orders: { ch1: [{ duel: td1, kind: kenjutsu }] }
      expect: { houses: { sombras: { eliminated: false }, cangrejo: { points: 0 } } }
    - orders: { ch2: [{ attack: sombras }] }
      expect: { houses: { sombras: { eliminated: true }, cangrejo: { points: 1000, objectiveMet: 2 } } }
