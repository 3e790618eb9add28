- name: a checkpoint set as the first action stops this turn's travellers
  rulings: [R21, R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2-3 }], gd1: [{ checkpoint: [] }] }
      expect:
        units: { la1: { station: 2 } }
        rejected: []
        battles: []

- name: a checkpoint set as the second action comes too late for them
  rulings: [R21, R22]
  roads: [1-2-3-4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 3 }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }], gd1: [{ move: 3-2 }, { checkpoint: [] }] }
      expect: { units: { la1: { station: 4 } } }

- name: a checkpoint lets by its own player and those on its list
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla, escorpion]
  troops:
    la1: { owner: leon, station: 1 }
    eb1: { owner: escorpion, station: 1 }
    gd1: { owner: grulla, station: 2 }
    gd2: { owner: grulla, station: 1 }
  turns:
    - orders:
        gd1: [{ checkpoint: [leon] }]
        la1: [{ move: 1-2-3 }]
        eb1: [{ move: 1-2-3 }]
        gd2: [{ move: 1-2-3 }]
      expect: { units: { la1: { station: 3 }, eb1: { station: 2 }, gd2: { station: 3 } } }

- name: a checkpoint stops personalities too
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops: { gd1: { owner: grulla, station: 2 } }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }] }
      expect: { units: { la1: { station: 2 } } }

- name: one that was stopped may leave only by the road it came in on
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2 }] }
    - orders: { la1: [{ move: 2-3 }] }
      expect:
        rejected: [la1]
        units: { la1: { station: 2 } }
        findings: { leon: [heldByBlock] }
    - orders: { la1: [{ move: 2-1 }] }
      expect:
        rejected: []
        units: { la1: { station: 1 } }

- name: lifting a checkpoint frees those it held in the same turn
  rulings: [R21, R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }] }
    - orders: { gd1: [lift], la1: [{ move: 2-3 }] }
      expect:
        rejected: []
        units: { la1: { station: 3 } }

- name: adding a player to the list frees its travellers
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }] }
    - orders: { gd1: [{ checkpoint: [leon] }], la1: [{ move: 2-3 }] }
      expect: { units: { la1: { station: 3 } } }

- name: a block does not hold those who were there before it
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }] }
    - orders: { la1: [{ move: 2-3 }] }
      expect:
        rejected: []
        units: { la1: { station: 3 } }

- name: a block set again does not hold those whom the last one stopped
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }] }
    - orders: { gd1: [lift] }
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 2-3 }] }
      expect: { units: { la1: { station: 3 } } }

- name: a checkpoint ends when its force leaves
  rulings: [R22]
  roads: [1-2-3-4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }] }
    - orders: { gd1: [{ move: 2-3 }] }
    - orders: { la1: [{ move: 1-2-3-4 }] }
      expect: { units: { la1: { station: 4 } } }

- name: a checkpoint ends when its force dies
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }, { attack: any }], la2: [{ move: 1-2-3 }] }
      expect: { units: { la1: { station: 2 }, la2: { station: 3 } } }

- name: a checkpoint outlasts a fight that it wins
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, at: 5 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2 }, { attack: any }], la2: [{ move: 1-2-3 }] }
      expect: { units: { la1: dead, la2: { station: 2 } } }

- name: a force may march and lift in either order
  rulings: [R19, R22]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ checkpoint: [] }], la2: [{ checkpoint: [] }] }
    - orders: { la1: [lift, { move: 1-2 }], la2: [{ move: 1-2 }, lift] }
      expect:
        rejected: []
        units: { la1: { station: 2 }, la2: { station: 2 } }

- name: there must be something to lift
  rulings: [R20, R22]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [lift] }
      expect: { rejected: [la1] }

- name: personalities alone hold no checkpoint and lay no siege
  rulings: [R22, R23]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ checkpoint: [] }], la2: [{ siege: 2 }] }
      expect: { rejected: [la1, la2] }

- name: a siege stops travellers as a checkpoint does
  rulings: [R22]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ siege: 1 }], gd1: [{ move: 1-2-3 }] }
      expect: { units: { gd1: { station: 2 } } }

- name: a siege is laid from the next station, on a foreign settlement
  rulings: [R23]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla }, 4: { owner: leon } }
  troops:
    la1: { owner: leon, station: 3 }
    la2: { owner: leon, station: 3 }
    la3: { owner: leon, station: 3 }
    la4: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ siege: 1 }], la2: [{ siege: 4 }], la3: [{ siege: 2 }], la4: [{ siege: 1 }] }
      expect: { rejected: [la1, la2, la3, la4] }

- name: two turns of siege cost nothing
  rulings: [R23]
  turn: 6
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla, type: pueblo } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - repeat: 2
      orders: { la1: [{ siege: 2 }] }
      expect: { koku: { grulla: 40 } }

- name: a siege with one road open does not count
  rulings: [R23]
  turn: 5
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla, type: pueblo } }
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 3 }
  turns:
    - repeat: 3
      orders: { la1: [{ siege: 2 }], la2: [{ checkpoint: [] }] }
      expect: { koku: { grulla: 40 } }

- name: a sea route must be closed too
  rulings: [R23]
  turn: 5
  roads: [1-2]
  players: [leon, grulla]
  sea: [2-3]
  settlements: { 2: { owner: grulla, type: pueblo } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - repeat: 3
      orders: { la1: [{ siege: 2 }] }
      expect: { koku: { grulla: 40 } }

- name: a fleet closes a sea route
  rulings: [R23]
  turn: 5
  roads: [1-2]
  players: [leon, grulla]
  sea: [2-3]
  settlements: { 2: { owner: grulla, type: pueblo } }
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 3, aboard: true }
  turns:
    - repeat: 3
      orders: { la1: [{ siege: 2 }], la2: [{ siege: 2 }] }
      expect: { koku: { grulla: 35 } }

- name: players may share a siege
  rulings: [R23]
  turn: 5
  roads: [1-2-3]
  players: [leon, grulla, escorpion]
  settlements: { 2: { owner: grulla, type: pueblo } }
  troops:
    la1: { owner: leon, station: 1 }
    eb1: { owner: escorpion, station: 3 }
  turns:
    - repeat: 3
      orders: { la1: [{ siege: 2 }], eb1: [{ siege: 2 }] }
      expect: { koku: { grulla: 35 } }

- name: a siege laid as the second action counts that turn
  rulings: [R21, R23]
  turn: 5
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla, type: pueblo } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - repeat: 3
      orders: { la1: [{ move: 1-2 }, { siege: 3 }] }
      expect: { koku: { grulla: 35 } }

- name: ordering a siege again does not restart it
  rulings: [R23]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - repeat: 2
      orders: { la1: [{ siege: 2 }] }
    - orders: { la1: [{ siege: 2 }] }
      expect: { settlements: { 2: { siegeTurns: 3, cuts: 1 } } }

- name: breaking the ring resets the count and keeps the cuts
  rulings: [R23]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla, type: pueblo } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - repeat: 4
      orders: { la1: [{ siege: 2 }] }
    - orders: { la1: [lift] }
    - repeat: 2
      orders: { la1: [{ siege: 2 }] }
      expect:
        koku: { grulla: 35 }
        settlements: { 2: { siegeTurns: 2 } }

- name: killing a besieger breaks the siege
  rulings: [R23]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, at: 5 }
  turns:
    - repeat: 2
      orders: { la1: [{ siege: 2 }] }
    - orders: { gd1: [{ move: 2-1 }, { attack: any }] }
      expect:
        settlements: { 2: { siegeTurns: 0, cuts: 0 } }
        told: { grulla: [{ code: siegeBroken }] }

- name: the harvest clears the cuts and not the count
  rulings: [R23]
  turn: 3
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla, type: pueblo } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - repeat: 5
      orders: { la1: [{ siege: 2 }] }
      expect:
        koku: { grulla: 35 }
        settlements: { 2: { siegeTurns: 5, cuts: 0 } }
    - expect: { settlements: { 2: { cuts: 1 } } }

- name: a year of siege leaves no harvest, and conquers nothing
  rulings: [R16, R23]
  turn: 8
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla, type: capital, wealth: rica } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - repeat: 12
      orders: { la1: [{ siege: 2 }] }
      expect:
        koku: { grulla: 20 }
        owners: { 2: grulla }
