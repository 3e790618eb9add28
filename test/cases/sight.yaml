- name: territory reaches two stations from a settlement
  rulings: [R29]
  roads: [1-2-3-4]
  players: [leon]
  settlements: { 1: { owner: leon } }
  turns:
    - expect: { territory: { 1: leon, 2: leon, 3: leon, 4: null } }

- name: territory does not reach past a foreign settlement
  rulings: [R29]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 2: { owner: grulla } }
  turns:
    - expect: { territory: { 1: leon, 2: grulla, 3: grulla } }

- name: a station that two players claim is nobody's
  rulings: [R29]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 5: { owner: grulla } }
  turns:
    - expect: { territory: { 2: leon, 3: null, 4: grulla } }

- name: an unbranched road between two of a player's settlements is that player's
  rulings: [R29]
  roads: [1-2-3-4-5-6-7]
  players: [leon]
  settlements: { 1: { owner: leon }, 7: { owner: leon } }
  turns:
    - expect: { territory: { 4: leon } }

- name: a fork ends that claim
  rulings: [R29]
  roads: [1-2-3-4-5-6-7, 5-8]
  players: [leon]
  settlements: { 1: { owner: leon }, 7: { owner: leon } }
  turns:
    - expect: { territory: { 4: null, 5: leon, 8: null } }

- name: the master may give a station to a player or to nobody
  rulings: [R29]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  stations: { 2: { territory: nadie }, 4: { territory: grulla } }
  turns:
    - expect: { territory: { 2: null, 3: leon, 4: grulla } }

- name: a force without papers is an invasion, and may come all the same
  rulings: [R30]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 4: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2 }] }
      expect:
        units: { la1: { station: 2 } }
        findings: { leon: [noPapers] }
        told: { grulla: [{ code: trespass, unit: la1, invasion: true }] }

- name: a personality without papers is an error
  rulings: [R30]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 4: { owner: grulla } }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2 }] }
      expect: { told: { grulla: [{ code: trespass, unit: la1, invasion: false }] } }

- name: the checker does not warn of a conquest that the player has not seen
  rulings: [R30, R35]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  settlements: { 5: { owner: null } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 5 }
  turns:
    - orders: { gd1: [{ attack: any }] }
    - orders: { la1: [{ move: 1-2-3 }] }
      expect:
        findings: { leon: [] }
        told: { grulla: [{ code: trespass }] }

- name: an owner sees the part of a march that crosses his land
  rulings: [R35]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  troops: { gd1: { owner: grulla, station: 2 } }
  turns:
    - orders: { gd1: [{ move: 2-3-4-5 }] }
      expect:
        sees: { leon: { gd1: code } }
        routesSeen: { leon: { gd1: 2-3 } }
    - expect: { sees: { leon: { gd1: nothing } } }

- name: nobody watches a station that is nobody's
  rulings: [R29, R35]
  roads: [1-2-3]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  troops: { eb1: { owner: escorpion, station: 2 } }
  turns:
    - expect: { sees: { leon: { eb1: nothing }, grulla: { eb1: nothing } } }

- name: a personality in foreign land sees the codes of everyone in it
  rulings: [R35]
  roads: [1-2-3-4-5-6]
  players: [leon, grulla, escorpion]
  settlements: { 3: { owner: grulla } }
  troops:
    gd1: { owner: grulla, station: 5 }
    eb1: { owner: escorpion, station: 4 }
    gd2: { owner: grulla, station: 6 }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - expect: { sees: { leon: { gd1: code, eb1: code, gd2: nothing } } }

- name: a troop in foreign land sees nothing beyond its station
  rulings: [R35]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 3 }
  turns:
    - expect: { sees: { leon: { gd1: nothing }, grulla: { la1: code } } }

- name: a personality in nobody's land sees nothing beyond its station
  rulings: [R35]
  roads: [1-2]
  players: [leon, grulla]
  troops: { gd1: { owner: grulla, station: 2 } }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - expect: { sees: { leon: { gd1: nothing } } }

- name: a personality learns the type of what it passes, and a force only the code
  rulings: [R35]
  roads: [1-2-3]
  players: [leon, grulla]
  troops: { gd1: { owner: grulla, station: 2 } }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2-3 }] }
      expect: { sees: { leon: { gd1: type }, grulla: { la1: code } } }

- name: a personality learns an army's troops, and an owner only its code
  rulings: [R35]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: escorpion } }
  troops:
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  armies: { Gd3: [gd1, gd2] }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - expect:
        sees: { leon: { Gd3: type, gd1: type, gd2: type }, escorpion: { Gd3: code, gd1: nothing } }

- name: a leader is its player's eyes too
  rulings: [R35]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  personalities: { la2: { owner: leon, station: 1, leads: la1 } }
  turns:
    - expect: { sees: { leon: { gd1: type }, grulla: { la1: code, la2: nothing } } }

- name: those who use a station at different moments do not meet
  rulings: [R21, R35]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ move: 2-3 }], gd1: [{ move: 1-2 }] }
      expect: { sees: { leon: { gd1: nothing }, grulla: { la1: nothing } } }

- name: a passer-by sees the survivor of an army that has just dissolved
  rulings: [R32, R35]
  roads: [1-2-3]
  players: [leon, grulla, escorpion]
  troops:
    la1: { owner: leon, station: 2, def: 9 }
    la2: { owner: leon, station: 2, def: 9 }
    gd1: { owner: grulla, station: 2, def: 9 }
    eb1: { owner: escorpion, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { gd1: [{ attack: La3 }], eb1: [{ move: 1-2-3 }] }
      decisions: [[losses, La3, la1]]
      expect: { sees: { escorpion: { la2: code, La3: nothing } } }

- name: a battle shows both sides the totals, the master the arithmetic, and onlookers nothing
  rulings: [R35]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: escorpion } }
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        told: { leon: [{ code: battle }], grulla: [{ code: battle }], master: [{ code: battleWorking }] }
        untold: { escorpion: [{ code: battle }], leon: [{ code: battleWorking }, { code: troopDestroyed }] }

- name: a conquest is known only to those who saw it
  rulings: [R35]
  roads: [1-2]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1 }
    eb1: { owner: escorpion, station: 2 }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect: { ownersKnown: { grulla: { 1: leon }, escorpion: { 1: grulla } } }
    - orders: { eb1: [{ move: 2-1 }] }
      expect: { ownersKnown: { escorpion: { 1: leon } } }
