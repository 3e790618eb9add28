- name: the higher Ini strikes first and kills
  rulings: [R33]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, ini: 3, at: 5, def: 4 }
    gd1: { owner: grulla, station: 1, ini: 2, at: 9, def: 4 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { battles: [], units: { la1: { xp: 1, glory: 1, honour: 5 }, gd1: dead } }

- name: on equal Ini the challenged strikes first
  rulings: [R33]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1, at: 2 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: kenjutsu }] }
      expect: { units: { la1: dead, gd1: { xp: 1 } } }

- name: a blow equal to the defence fails, and the slower duellist answers
  rulings: [R33]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, ini: 9, at: 4, def: 2 }
    gd1: { owner: grulla, station: 1, at: 3, def: 4 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { units: { la1: dead, gd1: { xp: 1 } } }

- name: when both blows fail both live, stay and gain nothing
  rulings: [R33]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  personalities:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: kenjutsu }] }
      expect: { units: { la1: { station: 2, xp: 0 }, gd1: { station: 2, xp: 0 } } }

- name: a duel of magic uses only the magic values
  rulings: [R33]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, magicAt: 3, magicDef: 2 }
    gd1: { owner: grulla, station: 1, ini: 9, at: 9, def: 9, magicAt: 2, magicDef: 2 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: magia }] }
      expect: { units: { la1: { xp: 1 }, gd1: dead } }

- name: walls do not count in a duel, and a katana does
  rulings: [R33, R46]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla, defence: 5 } }
  personalities:
    la1: { owner: leon, station: 1, at: 2 }
    gd1: { owner: grulla, station: 1, def: 3 }
  cards: { la1: [Katana ancestral] }
  turns:
    - orders: { la1: [{ duel: gd1, kind: kenjutsu }] }
      expect: { units: { gd1: dead }, owners: { 1: grulla } }

- name: a duel waits for the marches, whichever action it is
  rulings: [R21, R33]
  roads: [1-2-3]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 3 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }, { move: 1-2 }], gd1: [{ move: 3-2 }] }
      expect: { rejected: [], units: { la1: { station: 2, xp: 1 }, gd1: dead } }

- name: a rival who has left is not fought and refuses nothing
  rulings: [R20, R33]
  roads: [1-2]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1, duels: refuse }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }], gd1: [{ move: 1-2 }] }
      expect: { rejected: [], units: { gd1: { station: 2, glory: 1, honour: 5 } } }

- name: refusing is paid for once a turn, however many challenge
  rulings: [R33]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1, glory: 4, duels: refuse }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }], la2: [{ duel: gd1, kind: magia }] }
      expect: { units: { gd1: { glory: 3, honour: 4 } } }
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { units: { gd1: { glory: 2, honour: 3 } } }

- name: glory and honour stop at none, which is not death
  rulings: [R33, R34]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1, glory: 0, honour: 0, duels: refuse }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { units: { gd1: { glory: 0, honour: 0 } } }

- name: a new standing answer counts at once, and stands
  rulings: [R33]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - cells: { gd1: { duels: refuse } }
      orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { units: { gd1: { honour: 3 } } }

- name: duels go by initiative, and the dead challenge nobody
  rulings: [R21, R33]
  players: [grulla, leon]
  personalities:
    la1: { owner: leon, station: 1, magicAt: 9 }
    gd1: { owner: grulla, station: 1, at: 9 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: magia }], gd1: [{ duel: la1, kind: kenjutsu }] }
      expect: { rejected: [], units: { la1: dead, gd1: { xp: 1 } } }

- name: only a personality challenges, and never one of its own family
  rulings: [R20, R33]
  players: [leon, grulla]
  troops: { la3: { owner: leon, station: 1, at: 9 } }
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ duel: la2, kind: iaijutsu }], la3: [{ duel: gd1, kind: iaijutsu }] }
      expect: { rejected: [la1, la3], units: { la2: { station: 1 }, gd1: { station: 1 } } }

- name: challenging a troop fails, and is void once it is known for one
  rulings: [R20, R33]
  players: [leon, grulla]
  troops: { gd1: { owner: grulla, station: 1 } }
  personalities: { la1: { owner: leon, station: 1, at: 9 } }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { rejected: [], battles: [] }
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { rejected: [la1] }

- name: a duel is an attack action, so there is one a turn
  rulings: [R19, R33]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }, { duel: gd2, kind: iaijutsu }] }
      expect: { rejected: [la1], units: { gd1: dead, gd2: { station: 1 } } }

- name: a general may be killed in a duel, and his army lives on
  rulings: [R33, R41]
  players: [leon, grulla]
  troops:
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  armies: { Gd3: [gd1, gd2] }
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd4: { owner: grulla, station: 1, leads: gd1 }
    gd5: { owner: grulla, station: 1, leads: gd2 }
  turns:
    - orders: { la1: [{ duel: gd4, kind: kenjutsu }] }
      expect: { units: { gd4: dead, Gd3: { general: gd5, troops: [gd1, gd2] } } }

- name: a personality killed in battle is beyond any duel
  rulings: [R15, R21, R33]
  players: [leon, grulla]
  troops: { la2: { owner: leon, station: 1, at: 9 } }
  personalities:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1, at: 5 }
  turns:
    - orders: { la2: [{ attack: gd1 }], gd1: [{ duel: la1, kind: iaijutsu }] }
      expect: { units: { gd1: dead, la1: { xp: 0 } } }

- name: both sides hear how a duel ended, and only the master its numbers
  rulings: [R33, R35]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect:
        told: { leon: { code: duel }, grulla: { code: duel }, master: { code: duelWorking } }
        untold: { leon: { code: duelWorking }, grulla: { code: duelWorking } }
