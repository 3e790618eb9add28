- name: a declaration holds from either slot
  rulings: [R12, R19]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ attack: gd1 }, { move: 1-2 }] }
      expect:
        rejected: []
        units: { la1: { station: 2 }, gd1: dead }

- name: naming a unit leaves its companions alone
  rulings: [R12]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd2 }] }
      expect: { battles: [{ attacker: la1, defender: gd2, winner: la1 }] }

- name: naming a player leaves other players alone
  rulings: [R12]
  players: [leon, grulla, escorpion]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
    eb1: { owner: escorpion, station: 1 }
  turns:
    - orders: { la1: [{ attack: escorpion }] }
      expect: { battles: [{ attacker: la1, defender: eb1, winner: la1 }] }

- name: naming a troop names its army
  rulings: [R12]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  armies: { Gd3: [gd1, gd2] }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ attacker: la1, defender: Gd3, winner: la1 }] }

- name: a target is named in any case
  rulings: [R12, R31]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: GD1 }] }
      expect: { units: { gd1: dead } }

- name: units of one player never fight
  rulings: [R12]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1, at: 5 }
  turns:
    - orders: { la1: [{ attack: any }], la3: [{ attack: la2 }] }
      expect:
        battles: []
        rejected: [la3]

- name: defending from nobody declares nothing
  rulings: [R12]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [defend] }
      expect:
        battles: []
        rejected: []
        findings: { leon: [defendsFromNobody] }

- name: a declaration lasts one turn
  rulings: [R12]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ attack: any }] }
    - orders: { gd1: [{ move: 2-1 }] }
      expect: { battles: [] }

- name: a sole declarer attacks though it stood still
  rulings: [R13]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, at: 5 }
  turns:
    - orders: { la1: [{ move: 1-2-3 }], gd1: [{ attack: leon }] }
      expect: { battles: [{ attacker: gd1, defender: la1, winner: gd1 }] }

- name: a sole declarer attacks though it asked to defend
  rulings: [R12, R13]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, at: 5 }
  turns:
    - orders: { la1: [{ move: 1-2 }], gd1: [{ defend: la1 }] }
      expect: { battles: [{ attacker: gd1, defender: la1, winner: gd1 }] }

- name: if both declared, the one that was there first defends
  rulings: [R13]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2, at: 5 }
  turns:
    - orders: { la1: [{ attack: any }], gd1: [{ move: 2-1 }, { defend: any }] }
      expect: { battles: [{ attacker: gd1, defender: la1, winner: gd1 }] }

- name: if both declared, the one that came in an earlier step defends
  rulings: [R13]
  roads: [1-2-3-4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 4, at: 5 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }], gd1: [{ move: 4-3-2 }, { attack: any }] }
      expect: { battles: [{ attacker: gd1, defender: la1, winner: gd1 }] }

- name: of two that come in the same step, the better initiative attacks
  rulings: [R13]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 3, at: 5 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }], gd1: [{ move: 3-2 }, { attack: any }] }
      expect: { battles: [{ attacker: la1, defender: gd1, winner: la1 }] }

- name: the better initiative may ask to defend
  rulings: [R13]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 3, at: 5 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { defend: any }], gd1: [{ move: 3-2 }, { defend: any }] }
      expect: { battles: [{ attacker: gd1, defender: la1, winner: gd1 }] }

- name: of two that begin together, the better initiative attacks
  rulings: [R13]
  players: [grulla, leon]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1, at: 5 }
  turns:
    - orders: { la1: [{ attack: any }], gd1: [{ attack: any }] }
      expect: { battles: [{ attacker: gd1, defender: la1, winner: gd1 }] }

- name: a declaration against someone else is no declaration here
  rulings: [R12, R13]
  players: [leon, grulla, escorpion]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1, at: 5 }
  turns:
    - orders: { la1: [{ attack: escorpion }], gd1: [{ defend: leon }] }
      expect: { battles: [{ attacker: gd1, defender: la1, winner: gd1 }] }

- name: a victor's march ends at the battle
  rulings: [R14]
  roads: [1-2-3-4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }, { attack: any }] }
      expect: { units: { la1: { station: 2 } } }

- name: a defender that wins marches no further
  rulings: [R14]
  roads: [1-2-3-4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }], gd1: [{ attack: any }] }
      expect: { units: { la1: { station: 2 }, gd1: dead } }

- name: forces that begin together fight before either leaves
  rulings: [R14, R21]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ move: 1-2 }], gd1: [{ attack: la1 }] }
      expect:
        battles: [{ attacker: gd1, defender: la1, winner: la1 }]
        units: { la1: { station: 1 } }

- name: a quarry with the better initiative stays a step ahead
  rulings: [R21]
  roads: [1-2-3-4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 2 }
    gd1: { owner: grulla, station: 1, at: 5 }
  turns:
    - orders: { la1: [{ move: 2-3-4 }], gd1: [{ move: 1-2-3 }, { attack: la1 }] }
      expect: { battles: [] }

- name: a pursuer with the better initiative catches its quarry before it moves
  rulings: [R21]
  roads: [1-2-3-4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2-3 }, { attack: gd1 }], gd1: [{ move: 2-3-4 }] }
      expect: { battles: [{ attacker: la1, defender: gd1, station: 2 }] }

- name: neighbours that swap stations meet
  rulings: [R21]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, at: 5 }
  turns:
    - orders: { la1: [{ move: 1-2 }], gd1: [{ move: 2-1 }, { attack: any }] }
      expect: { battles: [{ attacker: gd1, defender: la1, station: 2 }] }

- name: a player's units go by code number
  rulings: [R21]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la10: { owner: leon, station: 1, at: 5 }
    la9: { owner: leon, station: 3, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - orders: { la10: [{ move: 1-2 }, { attack: any }], la9: [{ move: 3-2 }, { attack: any }] }
      expect: { battles: [{ attacker: la9 }] }

- name: a player may put his units in another order, which stands
  rulings: [R21]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    la2: { owner: leon, station: 3, at: 5 }
    gd1: { owner: grulla, station: 2 }
  turns:
    - cells: { la1: { rank: 9 } }
    - orders: { la1: [{ move: 1-2 }, { attack: any }], la2: [{ move: 3-2 }, { attack: any }] }
      expect: { battles: [{ attacker: la2 }] }

- name: the arriver takes the highest defence first, and then the lower number
  rulings: [R14]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 2, def: 2 }
    gd2: { owner: grulla, station: 2, def: 5 }
    gd3: { owner: grulla, station: 2, def: 2 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      expect:
        battles: [{ defender: gd2 }, { defender: gd1 }, { defender: gd3 }]
        units: { la1: { xp: 3 } }

- name: the settlement counts in choosing the highest defence
  rulings: [R11, R14]
  roads: [1-2]
  players: [leon, grulla, escorpion]
  settlements: { 2: { owner: escorpion, defence: 3 } }
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 2, def: 3 }
    eb1: { owner: escorpion, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      expect: { battles: [{ defender: eb1 }, { defender: gd1 }] }

- name: the arriver carries its losses into the next fight
  rulings: [R5, R14]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 8, def: 0 }
    gd1: { owner: grulla, station: 2, at: 10, def: 5 }
    gd2: { owner: grulla, station: 2, def: 4 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      expect:
        battles: [{ defender: gd1, winner: la1 }, { defender: gd2, winner: gd2 }]
        units: { la1: dead }

- name: a draw ends the arriver's fights
  rulings: [R8, R14]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5, def: 5 }
    gd1: { owner: grulla, station: 2, def: 5 }
    gd2: { owner: grulla, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      expect: { battles: [{ attacker: la1, defender: gd1, winner: draw }] }

- name: after its own fights the arriver is attacked by initiative
  rulings: [R14]
  roads: [1-2]
  players: [leon, escorpion, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5, def: 5 }
    gd1: { owner: grulla, station: 2 }
    gd2: { owner: grulla, station: 2 }
    eb1: { owner: escorpion, station: 2 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: gd2 }], gd1: [{ attack: leon }], eb1: [{ attack: leon }] }
      expect:
        battles:
          [
            { attacker: la1, defender: gd2 },
            { attacker: eb1, defender: la1 },
            { attacker: gd1, defender: la1 },
          ]

- name: forces leave a lone personality alone
  rulings: [R15]
  roads: [1-2]
  players: [leon, grulla]
  troops: { la1: { owner: leon, station: 1, at: 9 } }
  personalities: { gd1: { owner: grulla, station: 2 } }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: any }] }
      expect:
        battles: []
        units: { gd1: { station: 2 } }

- name: a personality attacked by name fights as a lone troop
  rulings: [R2, R15]
  players: [leon, grulla]
  troops: { la1: { owner: leon, station: 1, at: 3, def: 2 } }
  personalities: { gd1: { owner: grulla, station: 1, at: 3, def: 3 } }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        battles: [{ attacker: la1, defender: gd1, winner: gd1 }]
        units: { gd1: { xp: 1 } }

- name: a personality defends its settlement after the troops
  rulings: [R15, R16]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 2 }
  personalities: { gd2: { owner: grulla, station: 2, def: 8 } }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: grulla }] }
      expect:
        battles: [{ defender: gd1 }, { defender: gd2, winner: la1 }]
        owners: { 2: leon }

- name: beating a garrison named by code is an assault on its personalities too
  rulings: [R15, R16]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla, defence: 2 } }
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1 }
  personalities: { gd2: { owner: grulla, station: 1, at: 2, def: 3 } }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        battles: [{ defender: gd1, winner: la1 }, { defender: gd2, winner: gd2 }]
        owners: { 1: grulla }

- name: a personality in another's settlement takes no part in its defence
  rulings: [R15, R16]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: escorpion } }
  troops: { la1: { owner: leon, station: 1, at: 9 } }
  personalities: { gd1: { owner: grulla, station: 1 } }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect:
        battles: []
        owners: { 1: leon }

- name: a personality takes no partial losses
  rulings: [R8, R15]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  personalities: { gd1: { owner: grulla, station: 1 } }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 50 }, gd1: { strength: 100, station: 2 } } }

- name: personalities fight each other only by duel
  rulings: [R15]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        battles: []
        units: { gd1: { station: 1 } }

- name: a personality may attack a force, but conquers nothing
  rulings: [R15, R16]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops: { gd1: { owner: grulla, station: 1 } }
  personalities: { la1: { owner: leon, station: 1, at: 9 } }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect:
        units: { gd1: dead }
        owners: { 1: grulla }
