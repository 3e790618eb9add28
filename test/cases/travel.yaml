- name: each station costs one Mov
  rulings: [R18, R20]
  roads: [1-2-3-4-5]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }], la2: [{ move: 1-2-3-4-5 }] }
      expect:
        rejected: [la2]
        units: { la1: { station: 4 }, la2: { station: 1 } }

- name: a route must follow the roads
  rulings: [R20]
  roads: [1-2-3]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-3 }] }
      expect:
        rejected: [la1]
        told: { leon: [{ code: orderVoid, problem: { code: noRoad, detour: [1, 2, 3] } }] }

- name: a route must begin where the unit is
  rulings: [R20]
  roads: [1-2-3]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 2-3 }] }
      expect:
        rejected: [la1]
        units: { la1: { station: 1 } }

- name: a route to a station that does not exist is void
  rulings: [R20]
  roads: [1-2]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2-77 }] }
      expect:
        rejected: [la1]
        units: { la1: { station: 1 } }

- name: a route may turn back on itself
  rulings: [R18]
  roads: [1-2-3]
  players: [leon]
  troops: { la1: { owner: leon, station: 2 } }
  turns:
    - orders: { la1: [{ move: 2-3-2-1 }] }
      expect:
        rejected: []
        units: { la1: { station: 1 } }

- name: an army goes at the pace of its slowest troop
  rulings: [R18]
  roads: [1-2-3-4]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, mov: 5 }
    la2: { owner: leon, station: 1, mov: 2 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ move: 1-2-3-4 }] }
      expect: { rejected: [La3] }
    - orders: { La3: [{ move: 1-2-3 }] }
      expect: { units: { la1: { station: 3 }, la2: { station: 3 } } }

- name: cards come first, then the slowest troop, then the season
  rulings: [R18]
  turn: 10
  roads: [1-2-3-4]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, mov: 3 }
    la2: { owner: leon, station: 1, mov: 6 }
  armies: { La3: [la1, la2] }
  cards: { la1: [Corcel de la estepa] }
  turns:
    - orders: { La3: [{ move: 1-2-3-4 }] }
      expect: { rejected: [La3] }
    - orders: { La3: [{ move: 1-2-3 }] }
      expect: { rejected: [] }

- name: winter leaves a Mov of one, and gives none to a Mov of none
  rulings: [R18]
  turn: 12
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, mov: 1 }
    la2: { owner: leon, station: 1, mov: 0 }
  turns:
    - orders: { la1: [{ move: 1-2 }], la2: [{ move: 1-2 }] }
      expect: { rejected: [la2] }

- name: the monsoon takes one Mov, down to none
  rulings: [R17, R18]
  turn: 9
  roads: [1-2-3-4]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1, mov: 1 }
  turns:
    - orders: { la1: [{ move: 1-2-3 }], la2: [{ move: 1-2-3-4 }], la3: [{ move: 1-2 }] }
      expect: { rejected: [la2, la3] }

- name: no season slows a lone personality
  rulings: [R18]
  turn: 9
  roads: [1-2-3-4]
  players: [leon]
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }] }
    - orders: { la1: [{ move: 4-3-2-1 }] }
      expect:
        rejected: []
        units: { la1: { station: 1 } }

- name: winter ends with the year
  rulings: [R17, R18]
  turn: 12
  roads: [1-2-3-4]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }] }
      expect: { rejected: [la1] }
    - orders: { la1: [{ move: 1-2-3-4 }] }
      expect: { rejected: [] }

- name: a leader goes at its troop's pace
  rulings: [R18, R32]
  roads: [1-2-3-4]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  personalities: { la2: { owner: leon, station: 1, mov: 1, leads: la1 } }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }] }
      expect: { units: { la2: { station: 4 } } }

- name: nobody walks on the sea
  rulings: [R18]
  roads: [1-2]
  players: [leon]
  sea: [2-3]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2-3 }] }
      expect:
        rejected: [la1]
        findings: { leon: [wrongMedium] }

- name: embarking takes an action and one Mov
  rulings: [R18]
  players: [leon]
  sea: [1-2-3-4]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [embark, { move: 1-2-3 }], la2: [embark, { move: 1-2-3-4 }] }
      expect:
        rejected: [la2]
        units: { la1: { station: 3, aboard: true }, la2: { station: 1, aboard: true } }

- name: landing needs one Mov left
  rulings: [R18]
  players: [leon]
  sea: [1-2-3-4]
  troops:
    la1: { owner: leon, station: 1, aboard: true }
    la2: { owner: leon, station: 1, aboard: true }
  turns:
    - orders: { la1: [{ move: 1-2-3 }, land], la2: [{ move: 1-2-3-4 }, land] }
      expect:
        rejected: [la2]
        units: { la1: { aboard: false }, la2: { station: 4, aboard: true } }

- name: embarking needs a sea route
  rulings: [R18]
  roads: [1-2]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [embark] }
      expect: { rejected: [la1] }

- name: the monsoon slows ships and winter does not
  rulings: [R18]
  players: [leon]
  turn: 9
  sea: [1-2-3-4]
  troops: { la1: { owner: leon, station: 1, aboard: true } }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }] }
      expect: { rejected: [la1] }
    - orders: { la1: [{ move: 1-2-3-4 }] }
      expect: { units: { la1: { station: 4 } } }

- name: travelling twice is illegal, and the second is void
  rulings: [R19, R20]
  roads: [1-2-3]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2 }, { move: 2-3 }] }
      expect:
        rejected: [la1]
        units: { la1: { station: 2 } }

- name: embarking and landing are one kind of movement
  rulings: [R19]
  players: [leon]
  sea: [1-2]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [embark, land] }
      expect:
        rejected: [la1]
        units: { la1: { aboard: true } }

- name: two attack actions are illegal, and the second is void
  rulings: [R19, R20]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ checkpoint: [] }, { attack: any }] }
      expect:
        rejected: [la1]
        battles: []
        told: { leon: [{ code: blockSet }] }

- name: an attack does not pair with a special action
  rulings: [R19]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: any }, { free: rezar }] }
      expect:
        rejected: [la1]
        units: { gd1: dead }

- name: two special actions must differ
  rulings: [R19]
  players: [leon]
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  cards: { la1: [Sarta de perlas] }
  turns:
    - orders: { la1: [{ free: rezar }, { play: Sarta de perlas }], la2: [{ free: rezar }, { free: meditar }] }
      expect:
        rejected: [la2]
        koku: { leon: 32 }

- name: the second action may stand alone
  rulings: [R19]
  roads: [1-2]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [null, { move: 1-2 }] }
      expect:
        rejected: []
        units: { la1: { station: 2 } }

- name: a void march leaves the declaration standing
  rulings: [R20]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ move: 1-3 }, { attack: any }] }
      expect:
        rejected: [la1]
        units: { gd1: dead }

- name: attacking a unit that is dead or far away just fails
  rulings: [R20]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ attack: gd1 }], la2: [{ attack: gd77 }] }
      expect:
        rejected: []
        told: { leon: [{ code: noFight, unit: la1 }, { code: noFight, unit: la2 }] }

- name: a second action that a fight has made impossible fails, and is not void
  rulings: [R20, R21]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 4: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2-3 }, { siege: 4 }], gd1: [{ attack: any }] }
      expect:
        rejected: []
        told: { leon: [{ code: orderFailed, unit: la1, slot: 2 }] }

- name: an order to a unit that has died is void
  rulings: [R20]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1, at: 5 }
  turns:
    - orders: { gd1: [{ attack: any }] }
    - orders: { la1: [{ move: 1-2 }] }
      expect: { rejected: [la1] }

- name: a missing sheet rests every unit and is counted
  rulings: [R20, R39]
  roads: [1-2]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2 }] }
      absent: [leon]
      expect:
        units: { la1: { station: 1 } }
        houses: { leon: { missedTurns: 1 } }
    - absent: [leon]
      expect: { told: { master: [{ code: sheetMissing, missed: 2, excused: false }] } }

- name: a sheet with no orders is not a missed turn
  rulings: [R20, R39]
  players: [leon]
  turns:
    - expect: { houses: { leon: { missedTurns: 0 } } }

- name: a family that nobody plays misses no turns
  rulings: [R39]
  players: [leon]
  houses: { leon: { unowned: true } }
  turns:
    - absent: [leon]
      expect: { houses: { leon: { missedTurns: 0 } } }
