- name: an empty settlement falls to a force that declared against its owner
  rulings: [R16]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: grulla }] }
      expect:
        owners: { 2: leon }
        battles: []
        units: { la1: { xp: 0 } }

- name: a force that declared nothing is only a visitor
  rulings: [R16]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2 }] }
      expect: { owners: { 2: grulla } }

- name: declaring against another player takes nothing
  rulings: [R16]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ attack: escorpion }] }
      expect: { owners: { 1: grulla } }

- name: naming a defender that is not there takes nothing
  rulings: [R16, R20]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        owners: { 1: grulla }
        rejected: []

- name: passing through conquers nothing
  rulings: [R16]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2-3 }, { attack: any }] }
      expect:
        owners: { 2: grulla }
        units: { la1: { station: 3 } }

- name: a settlement holds while its owner has a unit there
  rulings: [R16]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        units: { gd1: dead }
        owners: { 1: grulla }

- name: a relief that arrives in a later step must be beaten too
  rulings: [R14, R16]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2 }
    gd2: { owner: grulla, station: 4, at: 5, def: 5 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: grulla }], gd2: [{ move: 4-3-2 }] }
      expect:
        battles: [{ defender: gd1, winner: la1 }, { defender: gd2, winner: gd2 }]
        owners: { 2: grulla }

- name: a garrison that walks away gives up the settlement
  rulings: [R16, R21]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 3 }
  turns:
    - orders: { la1: [{ move: 1-2-3 }, { attack: any }], gd1: [{ move: 3-4 }] }
      expect:
        battles: []
        owners: { 3: leon }

- name: a visitor that beats the garrison's attack takes the settlement
  rulings: [R16]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { gd1: [{ attack: la1 }] }
      expect:
        battles: [{ attacker: gd1, winner: la1 }]
        owners: { 1: leon }

- name: of several that qualify, the better initiative conquers
  rulings: [R16]
  roads: [1-2-3-4]
  players: [leon, grulla, escorpion]
  settlements: { 3: { owner: escorpion } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 4 }
  turns:
    - orders: { la1: [{ move: 1-2-3 }, { attack: escorpion }], gd1: [{ move: 4-3 }, { attack: escorpion }] }
      expect: { owners: { 3: leon } }

- name: a force that drew conquers nothing
  rulings: [R8, R16]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: escorpion } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect:
        battles: [{ winner: draw }]
        owners: { 1: escorpion }

- name: a settlement of nobody's falls to a declaration against anyone
  rulings: [R16, R50]
  players: [leon]
  settlements: { 1: { owner: null } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect: { owners: { 1: leon } }

- name: a conquest ends the sieges and their count, and keeps the cuts
  rulings: [R16, R23, R43]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - repeat: 4
      orders: { la1: [{ siege: 2 }] }
      expect: { settlements: { 2: { siegeTurns: 4, cuts: 1 } } }
    - orders: { la2: [{ move: 1-2 }, { attack: any }] }
      expect:
        owners: { 2: leon }
        settlements: { 2: { siegeTurns: 0, cuts: 1 } }
        told: { leon: [{ code: blockLifted }] }

- name: a settlement changes hands with its cards, and its recruits are lost
  rulings: [R28, R43]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  catalogue: { Lanceros: { turns: 2 } }
  cards: { 2: [Empalizada] }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      settlements: { 2: { train: Lanceros } }
      expect:
        houses: { leon: { cards: 1 }, grulla: { cards: 0 } }
        told: { grulla: [{ code: trainingLost }] }
    - expect: { untold: { master: [{ code: trained }] } }

- name: a force aboard fights but does not conquer
  rulings: [R16, R41]
  players: [leon, grulla]
  sea: [1-2]
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 5, aboard: true }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      expect:
        units: { gd1: dead }
        owners: { 2: grulla }
