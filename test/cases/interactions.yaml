- name: a second force takes only next turn a settlement whose garrison retreated
  rulings: [R8, R16]
  players: [leon, grulla]
  roads: [1-2-3-4-5]
  settlements: { 3: { owner: grulla }, 5: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2, def: 9 }
    la2: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 3, def: 9 }
  turns:
    - orders: { la1: [{ move: 2-3 }, { attack: any }], la2: [{ move: 1-2-3 }, { attack: any }] }
      expect:
        units: { la2: { station: 3 }, gd1: { station: 5 } }
        owners: { 3: grulla }
    - orders: { la2: [{ attack: grulla }] }
      expect: { owners: { 3: leon } }

- name: a retreat's tie goes to station 9 before station 10
  rulings: [R8]
  players: [leon, grulla]
  roads: [5-10-20, 5-9-20]
  settlements: { 20: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 5, def: 9 }
    gd1: { owner: grulla, station: 5, def: 9, mov: 1 }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect: { units: { gd1: { station: 9 } } }

- name: an attacker steps back, and then goes home around the battlefield
  rulings: [R8]
  players: [leon, grulla]
  roads: [1-2-3-4, 2-5-6-4]
  settlements: { 4: { owner: leon } }
  troops:
    la1: { owner: leon, station: 2, def: 9 }
    gd1: { owner: grulla, station: 3, def: 9 }
  turns:
    - orders: { la1: [{ move: 2-3 }, { attack: any }] }
      expect: { units: { la1: { station: 6 } } }

- name: a troop that the monsoon keeps on the battlefield is attacked again
  rulings: [R8, R18]
  players: [leon, grulla]
  turn: 9
  roads: [1-2-3, 2-4]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 2, def: 9, mov: 1 }
    gd1: { owner: grulla, station: 2, def: 9 }
    gd2: { owner: grulla, station: 4, at: 5 }
  turns:
    - orders: { gd1: [{ attack: any }], gd2: [{ move: 4-2 }, { attack: any }], la1: [{ attack: any }] }
      expect:
        {
          battles:
            [{ attacker: la1, defender: gd1, winner: draw }, { attacker: gd2, defender: la1, winner: gd2 }],
        }

- name: a retreated troop is not attacked where it stops, and holds its settlement
  rulings: [R8]
  players: [leon, grulla]
  roads: [1-2-3-4]
  settlements: { 2: { owner: leon } }
  troops:
    la1: { owner: leon, station: 3, def: 9 }
    gd1: { owner: grulla, station: 3, def: 9 }
    gd2: { owner: grulla, station: 1, at: 20 }
  turns:
    - orders: { gd1: [{ attack: any }], gd2: [{ move: 1-2-3 }, { attack: la1 }] }
      expect:
        battles: [{ attacker: gd1, defender: la1, winner: draw }]
        units: { la1: { station: 2 }, gd2: { station: 3 } }
        owners: { 2: leon }

- name: the arriver carries its losses from the hardest target to a draw with the next
  rulings: [R14]
  players: [leon, grulla]
  roads: [1-2]
  troops:
    la1: { owner: leon, station: 1, at: 8, def: 2 }
    gd10: { owner: grulla, station: 2, def: 6 }
    gd9: { owner: grulla, station: 2, def: 6, at: 7 }
    gd1: { owner: grulla, station: 2, def: 1 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      expect:
        battles:
          [{ attacker: la1, defender: gd9, winner: la1 }, { attacker: la1, defender: gd10, winner: draw }]
        units: { la1: { xp: 1, strength: 50 } }

- name: after the arriver's named target, those who named it attack by initiative
  rulings: [R14]
  players: [leon, escorpion, grulla]
  roads: [1-2]
  troops:
    la1: { owner: leon, station: 1, at: 5, def: 4 }
    gd1: { owner: grulla, station: 2 }
    gd2: { owner: grulla, station: 2, at: 9 }
    es1: { owner: escorpion, station: 2, at: 9 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: gd1 }], gd2: [{ attack: la1 }], es1: [{ attack: la1 }] }
      expect:
        {
          battles:
            [{ attacker: la1, defender: gd1, winner: la1 }, { attacker: es1, defender: la1, winner: es1 }],
        }

- name: at step 0 each force in turn meets those who declared against it
  rulings: [R14]
  players: [leon, grulla, escorpion]
  roads: [1-2]
  troops:
    la1: { owner: leon, station: 1, at: 8 }
    gd1: { owner: grulla, station: 1, at: 8 }
    es1: { owner: escorpion, station: 1, at: 8 }
  turns:
    - orders: { gd1: [{ attack: es1 }], es1: [{ attack: la1 }] }
      expect:
        {
          battles:
            [{ attacker: es1, defender: la1, winner: es1 }, { attacker: gd1, defender: es1, winner: gd1 }],
        }

- name: beating a named garrison brings on the personality behind it
  rulings: [R15, R16]
  players: [leon, grulla]
  roads: [1-2]
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd2: { owner: grulla, station: 2 }
  personalities:
    gd1: { owner: grulla, station: 2, def: 7 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: gd2 }] }
      expect:
        battles:
          [{ attacker: la1, defender: gd2, winner: la1 }, { attacker: la1, defender: gd1, winner: la1 }]
        owners: { 2: leon }

- name: a personality that draws in winter retreats its whole Mov
  rulings: [R15, R8]
  players: [leon, grulla]
  turn: 10
  roads: [1-2-3-4-5]
  settlements: { 5: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, def: 9 }
  personalities:
    gd1: { owner: grulla, station: 1, def: 9 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { gd1: { station: 4 }, la1: { strength: 50 } } }

- name: a held troop goes on in the turn in which it is put on the pass list
  rulings: [R22]
  players: [leon, grulla]
  roads: [1-2-3]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }] }
    - orders: { la1: [{ move: 2-3 }], gd1: [{ checkpoint: [leon] }] }
      expect: { units: { la1: { station: 3 } } }

- name: a checkpoint destroyed earlier in the step stops nobody
  rulings: [R22]
  players: [leon, grulla]
  roads: [1-2-3]
  troops:
    gd1: { owner: grulla, station: 2 }
    la1: { owner: leon, station: 1, at: 5 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2 }, { attack: any }], la2: [{ move: 1-2-3 }] }
      expect: { units: { la2: { station: 3 } } }

- name: a siege ordered again keeps its count across the harvest
  rulings: [R23]
  players: [leon, grulla]
  turn: 6
  roads: [2-3]
  settlements: { 3: { owner: grulla, type: pueblo } }
  troops:
    la1: { owner: leon, station: 2 }
  turns:
    - orders: { la1: [{ siege: 3 }] }
    - orders: { la1: [{ siege: 3 }] }
      expect: { koku: { grulla: 40 } }
    - orders: { la1: [{ siege: 3 }] }
    - repeat: 11
      orders: { la1: [lift] }
      expect: { koku: { grulla: 55 } }

- name: conquest lifts the siege and leaves the conqueror its cuts
  rulings: [R16, R23]
  players: [leon, grulla]
  roads: [1-2-3]
  settlements: { 3: { owner: grulla, type: pueblo } }
  troops:
    la1: { owner: leon, station: 2 }
    la2: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - repeat: 3
      orders: { la1: [{ siege: 3 }] }
    - orders: { la2: [{ move: 2-3 }, { attack: any }] }
      expect: { owners: { 3: leon } }
    - repeat: 3
      orders: { gd1: [{ move: 1-2-3 }] }
      expect:
        koku: { leon: 35 }
        units: { gd1: { station: 3 } }

- name: a daimyo who refuses duels keeps his place on a tie and then loses it
  rulings: [R33, R34]
  players: [leon, grulla]
  roads: [1-2]
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1, duels: refuse, glory: 7, honour: 0 }
    gd2: { owner: grulla, station: 2, glory: 6 }
  turns:
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }], la2: [{ duel: gd1, kind: iaijutsu }] }
      expect:
        units: { gd1: { glory: 6, honour: 0 } }
        daimyo: { grulla: gd1 }
    - orders: { la1: [{ duel: gd1, kind: iaijutsu }] }
      expect: { daimyo: { grulla: gd2 } }

- name: a letter to a settlement that falls that turn is lost
  rulings: [R36, R21]
  players: [leon, grulla, escorpion]
  roads: [1-2-3]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  troops:
    es1: { owner: escorpion, station: 3 }
  turns:
    - orders: { es1: [{ attack: any }] }
      letters: [{ from: leon, to: grulla, by: pigeon, route: 1-2-3, text: a }]
      expect: { reads: { grulla: [], escorpion: [] } }

- name: the survivor of a draw that cannot retreat keeps its army's checkpoint
  rulings: [R32]
  players: [leon, grulla]
  roads: [1-2-3]
  troops:
    gd1: { owner: grulla, station: 2, def: 9 }
    gd2: { owner: grulla, station: 2, def: 9 }
    la1: { owner: leon, station: 1, def: 9 }
    la2: { owner: leon, station: 1, at: 20 }
    la3: { owner: leon, station: 1 }
  armies: { Gd3: [gd1, gd2] }
  turns:
    - orders: { Gd3: [{ checkpoint: [] }], la1: [{ move: 1-2 }, { attack: any }] }
      expect: { units: { Gd3: dead } }
    - orders: { la3: [{ move: 1-2-3 }] }
      expect: { units: { la3: { station: 2 } } }

- name: the survivor of a costly victory fights on and conquers
  rulings: [R32]
  players: [leon, grulla]
  roads: [1-2]
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 8 }
    la2: { owner: leon, station: 1, at: 8 }
    gd1: { owner: grulla, station: 2, at: 13, def: 2 }
    gd2: { owner: grulla, station: 2 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ move: 1-2 }, { attack: grulla }] }
      expect:
        units: { La3: dead, gd2: dead }
        owners: { 2: leon }

- name: one who named an army attacks its survivor
  rulings: [R32]
  players: [leon, grulla]
  roads: [1-2]
  troops:
    la1: { owner: leon, station: 1, at: 8 }
    la2: { owner: leon, station: 1, at: 8 }
    gd1: { owner: grulla, station: 2, at: 13 }
    gd2: { owner: grulla, station: 2, at: 9 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ move: 1-2 }, { attack: gd1 }], gd2: [{ attack: La3 }] }
      expect: { units: { la1: dead, la2: dead } }

- name: a personality is not assaulted while its family has a troop there in a kinsman's army
  rulings: [R15, R32]
  roads: [1-2]
  players: [leon, grulla, kakita]
  houses: { kakita: { clan: grulla } }
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gk1: { owner: kakita, station: 2 }
    gd1: { owner: grulla, station: 2 }
  armies: { Gk2: [gk1, gd1] }
  personalities: { gd2: { owner: grulla, station: 2 } }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: grulla }] }
      expect: { battles: [], owners: { 2: grulla } }
