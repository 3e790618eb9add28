- name: only the Emperor calls to arms, and refusing him costs five honour and two glory
  rulings: [R34, R48]
  players: &empire [hantei, leon, grulla]
  houses: &throne { hantei: { titles: emperor } }
  personalities: &lord { la1: { owner: leon, station: 1, glory: 9, honour: 7 } }
  turns:
    - court: { hantei: [{ callToArms: leon }], grulla: [{ callToArms: leon }] }
      expect: { findings: { grulla: [needsOffice] } }
    - answers: { leon: refuse }
      expect: { units: { la1: { glory: 7, honour: 2 } } }

- name: a demand is made once a turn, and not again while it waits
  rulings: [R48]
  players: *empire
  houses: *throne
  personalities: *lord
  turns:
    - court: { hantei: [{ callToArms: leon }, { callToArms: leon }] }
      expect: { findings: { hantei: [demandRepeated] } }
    - court: { hantei: [{ callToArms: leon }] }
      absent: [leon]
      expect: { units: { la1: { glory: 9 } } }
    - expect: { units: { la1: { glory: 7 } } }

- name: a tribute is a settlement's yearly income, or a point of glory
  rulings: [R48]
  players: *empire
  houses: *throne
  settlements: { 1: { owner: leon }, 2: { owner: grulla, wealth: rica } }
  personalities: *lord
  turns:
    - court: { hantei: [{ tribute: leon, detail: 1 }, { tribute: grulla, detail: 2 }] }
    - answers: { leon: refuse, grulla: accept }
      expect: { koku: { hantei: 35, leon: 20, grulla: 5 }, units: { la1: { glory: 8 } } }

- name: the Emperor may ask for land on another's behalf, which is no conquest
  rulings: [R43, R48]
  players: *empire
  houses: *throne
  settlements: { 1: { owner: leon } }
  personalities: *lord
  turns:
    - court: { hantei: [{ land: leon, detail: [1, grulla] }] }
    - answers: { leon: refuse }
      court: { hantei: [{ land: leon, detail: [1, grulla] }] }
      expect: { owners: { 1: leon }, units: { la1: { glory: 8 } } }
    - answers: { leon: accept }
      expect: { owners: { 1: grulla }, houses: { grulla: { conquests: 0 } } }

- name: refusing the Emperor a just seppuku costs all honour
  rulings: [R48]
  players: *empire
  houses: *throne
  personalities: *lord
  turns:
    - court: { hantei: [{ seppuku: leon, detail: traición }] }
    - answers: { leon: refuse }
      expect: { units: { la1: { honour: 0, glory: 9 } } }

- name: a seppuku that the master finds unjust is refused for nothing
  rulings: [R48]
  players: *empire
  houses: *throne
  personalities: *lord
  turns:
    - court: { hantei: [{ seppuku: leon, detail: me aburre }] }
      decisions: [[answer, hantei/seppuku/leon, "no"]]
    - answers: { leon: refuse }
      expect: { units: { la1: { honour: 7, glory: 9 } } }

- name: a daimyo who obeys dies, and is succeeded
  rulings: [R34, R48]
  players: *empire
  houses: *throne
  personalities: *lord
  turns:
    - court: { hantei: [{ seppuku: leon, detail: traición }] }
    - answers: { leon: accept }
      expect: { units: { la1: dead }, daimyo: { leon: la0 } }

- name: a yojimbo fights for the Emperor, and the challenger's daimyo loses three glory
  rulings: [R34, R47]
  players: *empire
  houses: *throne
  personalities:
    <<: *lord
    la2: { owner: leon, station: 2, ini: 5, at: 9 }
    ih1: { owner: hantei, station: 2, glory: 10 }
    ih2: { owner: hantei, station: 2, at: 2 }
    ih3: { owner: hantei, station: 2, at: 6 }
  turns:
    - orders: { la2: [{ duel: ih1, kind: iaijutsu }] }
      expect:
        { units: { ih1: { glory: 10 }, ih2: { station: 2 }, ih3: dead, la1: { glory: 6 }, la2: { xp: 1 } } }

- name: an Emperor with no yojimbo does not fight, and loses nothing
  rulings: [R47]
  players: *empire
  houses: *throne
  personalities: { <<: *lord, ih1: { owner: hantei, station: 1, glory: 10 } }
  turns:
    - orders: { la1: [{ duel: ih1, kind: iaijutsu }] }
      expect: { units: { ih1: { glory: 10, honour: 5 }, la1: { glory: 6 } } }

- name: the Emerald Champion needs nine glory, and has his castle for twelve turns
  rulings: [R47, R49]
  players: *empire
  houses: { <<: *throne, leon: { objective: 8 } }
  settlements: { 2: { owner: hantei } }
  personalities: *lord
  turns:
    - court: { hantei: [{ nameEmerald: leon, detail: 2 }, { nameEmerald: grulla }] }
      expect:
        { houses: { leon: { titles: emerald, points: 300 }, grulla: { titles: [] } }, owners: { 2: leon } }
    - repeat: 11
      expect: { houses: { leon: { titles: emerald } } }
    - expect: { houses: { leon: { titles: [], points: 300 } }, owners: { 2: hantei } }

- name: naming the Emerald Champion again renews his term
  rulings: [R47]
  players: *empire
  houses: *throne
  personalities: *lord
  turns:
    - { repeat: 12, court: { hantei: [{ nameEmerald: leon }] } }
    - repeat: 12
      court: { hantei: [{ nameEmerald: leon }] }
      expect: { houses: { leon: { titles: emerald } } }

- name: imperial papers open every land, and lapse with the office that signed them
  rulings: [R30, R47]
  roads: [1-2-3]
  players: [hantei, leon, grulla, dragon]
  houses: { <<: *throne, leon: { titles: emerald } }
  settlements: { 1: { owner: dragon } }
  troops: { gd1: { owner: grulla, station: 3 } }
  turns:
    - court: { leon: [{ imperialPapers: grulla }] }
    - orders: { gd1: [{ move: 3-2 }] }
      court: { hantei: [dismissEmerald], leon: [{ imperialPapers: dragon }] }
      expect: { untold: { dragon: { code: trespass } }, pacts: [], houses: { leon: { titles: [] } } }

- name: the Emerald Champion levies a troop, or its daimyo loses one glory and two honour
  rulings: [R48]
  roads: [1-2]
  players: *empire
  houses: { <<: *throne, grulla: { titles: emerald } }
  troops:
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1 }
  armies: { La4: [la2, la3] }
  personalities: { la1: { owner: leon, station: 1, glory: 9, honour: 7, leads: la2 } }
  turns:
    - court: { grulla: [{ levy: leon, detail: la2 }] }
    - answers: { leon: refuse }
      court: { grulla: [{ levy: leon, detail: la2 }] }
      expect: { units: { la1: { glory: 8, honour: 5 } } }
    - answers: { leon: accept }
      expect: { units: { la2: { owner: grulla, army: null }, la1: { leads: null }, La4: dead } }
    - orders: { la2: [{ attack: leon }] }
      expect: { battles: [{ attacker: la2, defender: la3 }] }

- name: the Emerald Champion who attacks the Emperor loses five glory, unless he had cause
  rulings: [R47]
  players: *empire
  houses: { <<: *throne, leon: { titles: emerald } }
  troops:
    la2: { owner: leon, station: 2, at: 9 }
    ih1: { owner: hantei, station: 2 }
    ih2: { owner: hantei, station: 2 }
  personalities: *lord
  turns:
    - orders: { la2: [{ attack: ih1 }] }
      decisions: [[answer, leon/emperador, sí]]
      expect: { units: { la1: { glory: 9 } } }
    - orders: { la2: [{ attack: ih2 }] }
      expect: { units: { la1: { glory: 4 } } }

- name: taking the Emperor's capital with ten glory is a coup, which unseats his heir
  rulings: [R47, R49]
  players: *empire
  houses: { <<: *throne, leon: { glory: 10, objective: 1, titles: emerald }, grulla: { titles: heir } }
  settlements: &capital { 1: { owner: hantei, type: capital, wealth: rica } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ attack: hantei }] }
      decisions: [[answer, leon/emperador, sí]]
      expect:
        {
          houses: { leon: { titles: emperor, points: 1000 }, hantei: { titles: [] }, grulla: { titles: [] } },
        }

- name: with nine glory the capital falls and the throne does not
  rulings: [R47]
  players: *empire
  houses: { <<: *throne, leon: { glory: 9 } }
  settlements: *capital
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ attack: hantei }] }
      expect: { owners: { 1: leon }, houses: { hantei: { titles: emperor } } }

- name: a dead Emperor is followed by the heir he named, and with none by his family's next daimyo
  rulings: [R34, R47, R49]
  players: *empire
  houses: { <<: *throne, grulla: { glory: 10, objective: 1 } }
  troops: { la1: { owner: leon, station: 1, at: 9 } }
  personalities:
    ih1: { owner: hantei, station: 1, glory: 10 }
    ih2: { owner: hantei, station: 1, glory: 9 }
  turns:
    - orders: { la1: [{ attack: ih1 }] }
      expect: { houses: { hantei: { titles: emperor } }, daimyo: { hantei: ih2 } }
    - court: { hantei: [{ nameHeir: grulla }] }
    - orders: { la1: [{ attack: ih2 }] }
      expect: { houses: { hantei: { titles: [] }, grulla: { titles: emperor, points: 0 } } }

- name: the Emperor calls the winter court, and everyone hears of it
  rulings: [R47]
  players: *empire
  houses: *throne
  settlements: { 1: { owner: leon } }
  turns:
    - court: { hantei: [{ winterCourt: 1 }] }
      expect: { told: { grulla: { code: winterCourt, station: 1 } } }

- name: a champion who will not yield to the Emperor's choice loses two honour and one glory
  rulings: [R48, R49]
  players: &clan [hantei, akodo, matsu]
  houses: &lions
    hantei: { titles: emperor }
    akodo: { clan: leon, titles: champion }
    matsu: { clan: leon, glory: 9, objective: 2 }
  personalities: &champion { la1: { owner: akodo, station: 1, glory: 9, honour: 7 } }
  turns:
    - court: { hantei: [{ nameChampion: matsu }] }
    - answers: { akodo: refuse }
      court: { hantei: [{ nameChampion: matsu }] }
      expect: { units: { la1: { glory: 8, honour: 5 } }, houses: { akodo: { titles: champion } } }
    - answers: { akodo: accept }
      expect: { houses: { akodo: { titles: [] }, matsu: { titles: champion, points: 500 } } }

- name: a champion hands on his title, its powers and the capital
  rulings: [R43, R48]
  players: *clan
  houses: *lions
  settlements:
    1: { owner: akodo, type: capital, wealth: rica }
    2: { owner: matsu, type: ciudad, wealth: media }
  turns:
    - court: { akodo: [{ nameChampion: matsu }, { lower: matsu }] }
      expect:
        findings: { akodo: [] }
        houses: { matsu: { titles: champion, rank: great } }
        settlements: { 1: { type: ciudad }, 2: { type: capital } }
        told: { hantei: { code: capitalMoved } }

- name: a kinsman with nine glory who kills the champion in a duel takes his place
  rulings: [R48, R49]
  players: *clan
  houses: *lions
  personalities: { <<: *champion, lm1: { owner: matsu, station: 1, at: 9 } }
  turns:
    - orders: { lm1: [{ duel: la1, kind: iaijutsu }] }
      expect: { houses: { akodo: { titles: [] }, matsu: { titles: champion, points: 500 } } }

- name: a kinsman who wipes out the champion's family takes his place
  rulings: [R48, R50]
  players: *clan
  houses: { <<: *lions, akodo: { clan: leon, titles: champion, glory: none } }
  troops: { lm1: { owner: matsu, station: 1, at: 9 } }
  personalities: *champion
  turns:
    - orders: { lm1: [{ attack: la1 }] }
      expect: { houses: { akodo: { eliminated: true }, matsu: { titles: champion } } }

- name: a champion commands, taxes and demotes his own clan alone
  rulings: [R48]
  players: *clan
  houses: *lions
  settlements: { 2: { owner: matsu } }
  turns:
    - court:
        akodo:
          [
            { command: matsu, detail: Marchad },
            { tribute: matsu, detail: 2 },
            { lower: matsu },
            { lower: hantei },
          ]
      expect: { findings: { akodo: [notVassal] }, houses: { matsu: { rank: minor } } }
    - answers: { matsu: [refuse, accept] }
      expect: { koku: { akodo: 25, matsu: 15 }, units: { ma0: { glory: 9, honour: 5 } } }

- name: a champion pays for a seppuku without cause, and so does the vassal who refuses
  rulings: [R48]
  players: *clan
  houses: *lions
  personalities: *champion
  turns:
    - court: { akodo: [{ seppuku: matsu }] }
      expect: { units: { la1: { glory: 8, honour: 5 } } }
    - answers: { matsu: refuse }
      expect: { units: { ma0: { glory: 8, honour: 2 } } }
