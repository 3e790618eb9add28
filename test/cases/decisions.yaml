- name: missed turns add up, unless the master excuses one
  rulings: [R39]
  players: [leon]
  turns:
    - absent: [leon]
    - { absent: [leon], decisions: [[excuse, leon, ""]], expect: { houses: { leon: { missedTurns: 1 } } } }
    - absent: [leon]
      expect: { told: { master: { code: sheetMissing, missed: 2 } }, houses: { leon: { eliminated: false } } }

- name: the master may void an order or write another, and the player is told
  rulings: [R20]
  roads: [1-2-3]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ move: 1-2 }], la2: [{ move: 1-3 }] }
      decisions: [[order, la1/1, ""], [order, la2/1, Mover | 1-2-3]]
      expect:
        {
          rejected: [],
          units: { la1: { station: 1 }, la2: { station: 3 } },
          told: { leon: { code: overruled } },
        }

- name: the master may send a retreat another way, along the roads
  rulings: [R8]
  roads: [1-2-3, 2-4]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      decisions: [[retreat, la1, 2-4], [retreat, gd1, 2-9]]
      expect:
        { units: { la1: { station: 4 }, gd1: { station: 3 } }, told: { master: { code: decisionUnused } } }
