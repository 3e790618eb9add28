- name: two troops form an army under a new code, and keep their own
  rulings: [R31, R32]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ join: la2 }] }
      expect:
        units: { La3: { troops: [la1, la2] }, la1: { army: La3 } }
        findings: { leon: [] }

- name: troops, armies and personalities share one run of numbers
  rulings: [R31]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  personalities: { la7: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ join: la2 }] }
      expect: { told: { leon: [{ code: armyFormed, unit: La8 }] } }

- name: a dissolved army's number never returns
  rulings: [R31, R32]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { la1: [leave] }
      expect: { units: { La3: dead, la2: { army: null } } }
    - orders: { la1: [{ join: la2 }] }
      expect: { units: { La3: dead, la1: { army: La4 } } }

- name: a code that differs only in case is the same code
  rulings: [R31]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  armies: { La1: [la1, la2] }
  faults: [codeTaken]

- name: the owner is never read from the code
  rulings: [R31]
  players: [leon, grulla]
  troops: { la1: { owner: grulla, station: 1 }, la2: { owner: leon, station: 1, at: 5 } }
  turns:
    - orders: { la2: [{ attack: grulla }] }
      expect: { units: { la1: dead } }

- name: troops join only on one station
  rulings: [R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 2 }
  turns:
    - orders: { la1: [{ join: la2 }] }
      expect: { rejected: [la1] }
    - orders: { la1: [{ move: 1-2 }, { join: la2 }] }
      expect: { units: { La3: { station: 2 } } }

- name: a troop that joins in its first action follows its army
  rulings: [R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la4: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { la4: [{ join: La3 }], La3: [{ move: 1-2 }] }
      expect:
        rejected: []
        units: { la4: { station: 2, army: La3 } }

- name: a new army has its founder's second action
  rulings: [R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ join: la2 }], la2: [null, { move: 1-2 }] }
      expect:
        rejected: []
        units: { La3: { station: 2 } }

- name: a new army has no first action
  rulings: [R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ join: la2 }], la2: [{ move: 1-2 }] }
      expect:
        rejected: [la2]
        units: { La3: { station: 1 } }

- name: a troop may leave its army and march
  rulings: [R19, R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1 }
  armies: { La4: [la1, la2, la3] }
  turns:
    - orders: { la1: [leave, { move: 1-2 }] }
      expect: { units: { la1: { station: 2, army: null }, La4: { station: 1, troops: [la2, la3] } } }

- name: leaving and joining are one kind of movement
  rulings: [R19, R32]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1 }
    la5: { owner: leon, station: 1 }
  armies: { La4: [la1, la2, la3] }
  turns:
    - orders: { la1: [leave, { join: la5 }] }
      expect:
        rejected: [la1]
        units: { la1: { army: null } }

- name: a troop in an army takes no marching orders of its own
  rulings: [R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { la1: [{ move: 1-2 }] }
      expect:
        rejected: [la1]
        units: { la1: { station: 1 } }

- name: an army without a general is only a warning
  rulings: [R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ move: 1-2 }] }
      expect:
        findings: { leon: [noGeneral] }
        units: { La3: { station: 2 } }

- name: the survivor of an army inherits its march
  rulings: [R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { la1: [leave], La3: [{ move: 1-2 }] }
      expect: { units: { la1: { station: 1 }, la2: { station: 2 } } }

- name: the survivor inherits the army's orders, though it had a void one of its own
  rulings: [R20, R32]
  roads: [1-2]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { la1: [leave], La3: [{ move: 1-2 }], la2: [resupply] }
      expect:
        rejected: [la2]
        units: { la2: { station: 2 } }

- name: the survivor inherits the army's declaration and fights on
  rulings: [R14, R32]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 0 }
    la2: { owner: leon, station: 1, at: 9, def: 0 }
    gd1: { owner: grulla, station: 1, at: 12, def: 2 }
    gd2: { owner: grulla, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: grulla }] }
      decisions: [[losses, La3, la1]]
      expect:
        battles: [{ attacker: La3, defender: gd1 }, { attacker: la2, defender: gd2 }]
        units: { la2: { xp: 2 } }

- name: the survivor inherits the declarations against the army
  rulings: [R32]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, def: 9 }
    la2: { owner: leon, station: 1, def: 9 }
    gd1: { owner: grulla, station: 1, def: 9 }
    gd2: { owner: grulla, station: 2, at: 10 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { gd1: [{ attack: La3 }], gd2: [{ move: 2-1 }, { attack: La3 }] }
      decisions: [[losses, La3, la1]]
      expect:
        battles: [{ defender: La3, winner: draw }, { attacker: gd2, defender: la2, winner: gd2 }]

- name: the survivor inherits the army's block
  rulings: [R22, R32]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 2 }
    la2: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ checkpoint: [] }] }
    - orders: { la1: [leave], gd1: [{ move: 1-2-3 }] }
      expect: { units: { gd1: { station: 2 } } }

- name: families of one clan may share an army, which obeys its general's player
  rulings: [R32]
  roads: [1-2]
  players: [leon, matsu]
  houses: { matsu: { clan: leon } }
  troops:
    la1: { owner: leon, station: 1 }
    lm1: { owner: matsu, station: 1 }
    lm2: { owner: matsu, station: 1 }
  armies: { Lm4: [lm1, lm2] }
  personalities: { lm3: { owner: matsu, station: 1, leads: lm1 } }
  turns:
    - orders: { la1: [{ join: Lm4 }], Lm4: [{ move: 1-2 }] }
      expect: { units: { la1: { station: 2, owner: leon, army: Lm4 }, Lm4: { owner: matsu } } }
    - orders: { la1: [leave, { move: 2-1 }] }
      expect: { units: { la1: { station: 1, army: null } } }

- name: two clans never share an army
  rulings: [R32]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - {}
    - orders: { la1: [{ join: gd1 }] }
      expect:
        rejected: [la1]
        units: { la1: { army: null } }

- name: a personality leads one troop, and a troop has one leader
  rulings: [R32, R41]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  personalities:
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1 }
  turns:
    - orders: { la2: [{ join: la1 }], la3: [{ join: la1 }] }
      expect:
        rejected: [la3]
        units: { la2: { leads: la1 }, la3: { leads: null } }

- name: personalities alone form no troop
  rulings: [R32]
  players: [leon]
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ join: la2 }] }
      expect: { rejected: [la1] }

- name: cavalry needs a mounted leader, and bushi and shugenja do not mix
  rulings: [R32]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, mounted: true }
    la2: { owner: leon, station: 1, type: shugenja }
    la3: { owner: leon, station: 1 }
  personalities:
    la4: { owner: leon, station: 1 }
    la5: { owner: leon, station: 1 }
    la6: { owner: leon, station: 1, type: shugenja }
    la7: { owner: leon, station: 1, mounted: true }
  turns:
    - orders: { la4: [{ join: la1 }], la5: [{ join: la2 }], la6: [{ join: la3 }], la7: [{ join: la1 }] }
      expect:
        rejected: [la4, la5, la6]
        units: { la7: { leads: la1 } }

- name: a personality that joins an army gets a troop, and an army without a general gets one
  rulings: [R41]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, type: shugenja }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  personalities: { la4: { owner: leon, station: 1 } }
  turns:
    - orders: { la4: [{ join: La3 }] }
      expect: { units: { la4: { leads: la2 }, La3: { general: la4 } } }

- name: when the general goes, the most glorious leader takes command
  rulings: [R41]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1 }
  armies: { La4: [la1, la2, la3] }
  personalities:
    la5: { owner: leon, station: 1, leads: la1 }
    la6: { owner: leon, station: 1, leads: la2 }
    la7: { owner: leon, station: 1, leads: la3, glory: 3 }
  turns:
    - orders: { la5: [leave] }
      expect: { units: { La4: { general: la7 } } }

- name: an army that joins another gives up its code, and its cards go to the hand
  rulings: [R41]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la4: { owner: leon, station: 1 }
    la5: { owner: leon, station: 1 }
  armies: { La3: [la1, la2], La6: [la4, la5] }
  cards: { La3: [Acero plegado] }
  turns:
    - orders: { La3: [{ join: La6 }] }
      expect:
        units: { La3: dead, La6: { troops: [la1, la2, la4, la5] } }
        cards: { leon: [Acero plegado] }

- name: a force aboard cannot join one ashore
  rulings: [R41]
  players: [leon]
  sea: [1-2]
  troops:
    la1: { owner: leon, station: 1, aboard: true }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [{ join: la2 }] }
      expect: { rejected: [la1] }
