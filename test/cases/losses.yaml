- name: a victor loses nothing below a difference of five
  rulings: [R5]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 2 }
    gd1: { owner: grulla, station: 1, at: 6 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 100 } } }

- name: a difference of five costs the victor a quarter
  rulings: [R5, R7]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 2 }
    gd1: { owner: grulla, station: 1, at: 7 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 75, xp: 1 } } }

- name: a difference of ten costs the victor a half
  rulings: [R5, R7]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 0 }
    gd1: { owner: grulla, station: 1, at: 10 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 50 } } }

- name: a difference of fifteen costs the victor three quarters
  rulings: [R5, R7]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 0 }
    gd1: { owner: grulla, station: 1, at: 10 }
  cards: { gd1: [Odachi] }
  deck: { Odachi: { effect: attack, amount: 5, lasting: true } }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 25 } } }

- name: a victor whose defence is far above the loser's attack loses nothing
  rulings: [R5]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 10 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 100 } } }

- name: with absolute losses the gap counts either way
  rulings: [R5]
  players: [leon, grulla]
  settings: { losses: absoluta }
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 10 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 75 } } }

- name: a win by striking back is free
  rulings: [R4, R5]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1, at: 2, def: 9 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: dead, gd1: { strength: 100 } } }

- name: losses are rounded down to whole quarters
  rulings: [R7]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 8, def: 0, strength: 75 }
    gd1: { owner: grulla, station: 1, at: 5 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 75 }, gd1: dead } }

- name: half of three quarters is one quarter
  rulings: [R7, R8]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, def: 8, strength: 75 }
    gd1: { owner: grulla, station: 1, def: 8, strength: 25 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 50 }, gd1: { strength: 25 } } }

- name: troops fall whole in the order that the master names, and the rest weakens the last
  rulings: [R7]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, def: 9 }
    la2: { owner: leon, station: 1, def: 9 }
    la3: { owner: leon, station: 1, def: 9 }
    gd1: { owner: grulla, station: 1, def: 9 }
  armies: { La4: [la1, la2, la3] }
  turns:
    - orders: { La4: [{ attack: gd1 }] }
      decisions: [[losses, La4, "la3, la1"]]
      expect:
        units: { la3: dead, la1: { strength: 50 }, la2: { strength: 100 }, La4: { troops: [la1, la2] } }

- name: an army left with one troop dissolves
  rulings: [R7, R32]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, def: 9 }
    la2: { owner: leon, station: 1, def: 9 }
    gd1: { owner: grulla, station: 1, def: 9 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: gd1 }] }
      decisions: [[losses, La3, la1]]
      expect: { units: { La3: dead, la1: dead, la2: { strength: 100, army: null } } }

- name: a beaten army is destroyed to the last troop
  rulings: [R4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  armies: { Gd3: [gd1, gd2] }
  turns:
    - orders: { la1: [{ attack: Gd3 }] }
      expect: { units: { Gd3: dead, gd1: dead, gd2: dead } }

- name: a leader dies with its destroyed troop
  rulings: [R9]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
  personalities: { gd2: { owner: grulla, station: 1, def: 10, leads: gd1 } }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        units: { gd2: dead }
        told: { master: [{ code: personalityFell, unit: gd2, fate: death }] }

- name: a leader survives in a weakened troop, and gains experience with it
  rulings: [R9, R10]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 0 }
    gd1: { owner: grulla, station: 1, at: 10 }
  personalities: { la2: { owner: leon, station: 1, leads: la1 } }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 50, xp: 1 }, la2: { xp: 1, leads: la1 } } }

- name: only the victor's surviving troops gain experience, one for each victory
  rulings: [R10, R14]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    la2: { owner: leon, station: 1, at: 5 }
    la4: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: grulla }] }
      expect: { units: { la1: { xp: 2 }, la2: { xp: 2 }, la4: { xp: 0 } } }

- name: experience takes no action and counts in the same turn
  rulings: [R10, R21]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, xp: 3 }
    gd1: { owner: grulla, station: 5, def: 2 }
  turns:
    - orders: { la1: [{ move: 1-2-3-4-5 }, { attack: gd1 }] }
      cells: { la1: { experience: "At+2, Mov" } }
      expect: { units: { la1: { at: 3, mov: 4, xp: 1 }, gd1: dead } }

- name: experience buys nothing above ten, no glory, and no more than there is
  rulings: [R10, R34]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, at: 10, xp: 1 }
    la2: { owner: leon, station: 1, xp: 1 }
    la4: { owner: leon, station: 1, xp: 1 }
  personalities: { la3: { owner: leon, station: 1, xp: 1 } }
  turns:
    - cells:
        {
          la1: { experience: At },
          la2: { experience: Def+2 },
          la3: { experience: Gloria },
          la4: { experience: Ini },
        }
      expect:
        rejected: [la1, la2, la3, la4]
        units: { la1: { at: 10, xp: 1 }, la2: { def: 1 }, la3: { glory: 1 } }

- name: one seed draws these troops to fall
  rulings: [R7, R40]
  players: [leon, grulla]
  seed: uno
  troops:
    la1: { owner: leon, station: 1, def: 9 }
    la2: { owner: leon, station: 1, def: 9 }
    la3: { owner: leon, station: 1, def: 9 }
    la4: { owner: leon, station: 1, def: 9 }
    gd1: { owner: grulla, station: 1, def: 9 }
  armies: { La5: [la1, la2, la3, la4] }
  turns:
    - orders: { La5: [{ attack: gd1 }] }
      expect: { units: { La5: { troops: [la1, la2] } } }

- name: a battle elsewhere does not shift the lot
  rulings: [R7, R40]
  players: [leon, grulla]
  seed: uno
  troops:
    la1: { owner: leon, station: 1, def: 9 }
    la2: { owner: leon, station: 1, def: 9 }
    la3: { owner: leon, station: 1, def: 9 }
    la4: { owner: leon, station: 1, def: 9 }
    gd1: { owner: grulla, station: 1, def: 9 }
    la6: { owner: leon, station: 2, def: 9 }
    la7: { owner: leon, station: 2, def: 9 }
    gd2: { owner: grulla, station: 2, def: 9 }
  armies: { La5: [la1, la2, la3, la4], La8: [la6, la7] }
  turns:
    - orders: { La5: [{ attack: gd1 }], La8: [{ attack: gd2 }] }
      cells: { La8: { rank: 1 } }
      expect:
        battles: [{ attacker: La8 }, { attacker: La5 }]
        units: { La5: { troops: [la1, la2] } }
