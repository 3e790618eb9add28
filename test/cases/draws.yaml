- name: each group of an army loses its own half
  rulings: [R8]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, def: 9 }
    la2: { owner: leon, station: 1, def: 9, type: shugenja }
    la3: { owner: leon, station: 1, def: 9, type: especial }
    la4: { owner: leon, station: 1, def: 9, mounted: true }
    gd1: { owner: grulla, station: 1, def: 9 }
  armies: { La5: [la1, la2, la3, la4] }
  turns:
    - orders: { La5: [{ attack: gd1 }] }
      expect:
        units: { la1: { strength: 50 }, la2: { strength: 50 }, la3: { strength: 50 }, la4: { strength: 50 } }

- name: with no road to a settlement of their own both stay
  rulings: [R8]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: gd1 }] }
      expect:
        battles: [{ winner: draw }]
        units: { la1: { station: 2, xp: 0 }, gd1: { station: 2, xp: 0 } }

- name: two who drew and stayed do not fight again though both declared
  rulings: [R8]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: any }], gd1: [{ attack: any }] }
      expect: { battles: [{ attacker: la1, defender: gd1, winner: draw }] }

- name: a retreat stops at the settlement with Mov to spare
  rulings: [R8]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  settlements: { 2: { owner: leon }, 4: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 3 }
    gd1: { owner: grulla, station: 3 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { station: 2 }, gd1: { station: 4 } } }

- name: a retreat has the full Mov, however far the force had marched
  rulings: [R8]
  roads: [1-2-3-4-5-6]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 3 }
    gd1: { owner: grulla, station: 6 }
  turns:
    - orders: { la1: [{ move: 3-4-5-6 }, { attack: gd1 }] }
      expect: { units: { la1: { station: 3 } } }

- name: a winter retreat is halved
  rulings: [R8, R18]
  turn: 11
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 5, mov: 5 }
    gd1: { owner: grulla, station: 5 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { station: 3 } } }

- name: a retreat makes for the nearest settlement
  rulings: [R8]
  roads: [1-2-3-4-5-6]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla }, 6: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 4 }
    gd1: { owner: grulla, station: 4, mov: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { gd1: { station: 5 } } }

- name: of two settlements equally near, a retreat makes for the lower number
  rulings: [R8]
  roads: [2-9-5-3-7]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla }, 7: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 5 }
    gd1: { owner: grulla, station: 5 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { gd1: { station: 2 } } }

- name: of two roads equally short, a retreat takes the lower station
  rulings: [R8]
  roads: [1-6-9, 1-4-9]
  players: [leon, grulla]
  settlements: { 9: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1, mov: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { gd1: { station: 4 } } }

- name: an attacker goes back the way it came, though home is nearer the other way
  rulings: [R8]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 5: { owner: leon } }
  troops:
    la1: { owner: leon, station: 3, mov: 2 }
    gd1: { owner: grulla, station: 4 }
  turns:
    - orders: { la1: [{ move: 3-4 }, { attack: gd1 }] }
      expect: { units: { la1: { station: 2 } } }

- name: a retreat never goes back through the battlefield
  rulings: [R8]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 3: { owner: leon } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: gd1 }] }
      expect: { units: { la1: { station: 2 } } }

- name: a defender that had moved may retreat by any road
  rulings: [R8]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }], gd1: [{ move: 1-2 }] }
      expect: { units: { gd1: { station: 3 } } }

- name: a retreat goes by land only
  rulings: [R8]
  roads: [1-2]
  players: [leon, grulla]
  sea: [2-3]
  settlements: { 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { gd1: { station: 2 } } }

- name: a retreat stops before a checkpoint
  rulings: [R8, R22]
  roads: [1-2-3-4]
  players: [leon, grulla, escorpion]
  settlements: { 4: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
    eb1: { owner: escorpion, station: 3 }
  turns:
    - orders: { la1: [{ attack: gd1 }], eb1: [{ checkpoint: [] }] }
      expect: { units: { gd1: { station: 2 } } }

- name: a retreat passes a checkpoint that lets it through
  rulings: [R8, R22]
  roads: [1-2-3-4]
  players: [leon, grulla, escorpion]
  settlements: { 4: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
    eb1: { owner: escorpion, station: 3 }
  turns:
    - orders: { la1: [{ attack: gd1 }], eb1: [{ checkpoint: [grulla] }] }
      expect: { units: { gd1: { station: 4 } } }

- name: a force that retreated cannot be attacked again
  rulings: [R8]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 2, at: 9 }
    la3: { owner: leon, station: 4, at: 9 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }], la2: [{ attack: any }], la3: [{ move: 4-3 }, { attack: any }] }
      expect:
        battles: [{ attacker: la1, defender: gd1, winner: draw }]
        units: { gd1: { station: 3 } }
        owners: { 3: grulla }

- name: a force that could not leave the battlefield can be attacked again
  rulings: [R8, R14]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }], la2: [{ move: 2-1 }, { attack: gd1 }] }
      expect:
        battles:
          [{ attacker: la1, defender: gd1, winner: draw }, { attacker: la2, defender: gd1, winner: la2 }]

- name: a garrison leaves its own settlement after a draw, and the settlement is spared
  rulings: [R8, R16]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla }, 4: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 3 }
  turns:
    - orders: { la1: [{ move: 2-3 }, { attack: gd1 }], la2: [{ move: 1-2-3 }, { attack: grulla }] }
      expect:
        units: { gd1: { station: 4 }, la2: { station: 3 } }
        owners: { 3: grulla }

- name: a garrison that stayed after a draw falls to the next assault
  rulings: [R8, R16]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 3 }
  turns:
    - orders: { la1: [{ move: 2-3 }, { attack: gd1 }], la2: [{ move: 1-2-3 }, { attack: grulla }] }
      expect:
        units: { gd1: dead }
        owners: { 3: leon }

- name: a force that drew loses its second action, which is not void
  rulings: [R8, R21]
  roads: [1-2-3]
  players: [leon, grulla, escorpion]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
    eb1: { owner: escorpion, station: 3 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { checkpoint: [] }], gd1: [{ attack: leon }] }
      expect:
        battles: [{ winner: draw }]
        rejected: []
    - orders: { eb1: [{ move: 3-2-1 }] }
      expect: { units: { eb1: { station: 1 } } }

- name: a retreat lifts a checkpoint
  rulings: [R8, R22]
  roads: [1-2-3-4]
  players: [leon, grulla, escorpion]
  settlements: { 4: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 2 }
    eb1: { owner: escorpion, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }], gd1: [{ checkpoint: [] }], eb1: [{ move: 1-2-3 }] }
      expect: { units: { gd1: { station: 4 }, eb1: { station: 3 } } }

- name: the survivor of an army that drew retreats at its own pace
  rulings: [R7, R8, R32]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 5, mov: 1, def: 9 }
    la2: { owner: leon, station: 5, mov: 3, def: 9 }
    gd1: { owner: grulla, station: 5, def: 9 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: gd1 }] }
      decisions: [[losses, La3, la1]]
      expect: { units: { la2: { station: 2 } } }
