- name: an army adds one for each troop to its mean attack and defence
  rulings: [R1]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 4, def: 2 }
    la2: { owner: leon, station: 1, at: 6, def: 4 }
    gd1: { owner: grulla, station: 1, at: 1, def: 6 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: gd1 }] }
      expect: { battles: [{ attacker: La3, defender: gd1, winner: La3, totals: [7, 5, 1, 6] }] }

- name: a lone troop adds nothing for its number
  rulings: [R2, R4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 5, def: 5 }
    gd1: { owner: grulla, station: 1, at: 5, def: 5 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ attacker: la1, defender: gd1, winner: draw, totals: [5, 5, 5, 5] }] }

- name: a troop's card counts before the mean and an army's after it
  rulings: [R1, R6]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 4 }
    la2: { owner: leon, station: 1, at: 4 }
    gd1: { owner: grulla, station: 1 }
  armies: { La3: [la1, la2] }
  cards: { la1: [Acero plegado], La3: [Estandarte del clan] }
  turns:
    - orders: { La3: [{ attack: gd1 }] }
      expect: { battles: [{ totals: [10, 3, 1, 1] }] }

- name: magic attack and defence stay out of a battle
  rulings: [R1]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 2, def: 2, magicAt: 9, type: shugenja }
    gd1: { owner: grulla, station: 1, at: 2, def: 2, magicDef: 9 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ winner: draw, totals: [2, 2, 2, 2] }] }

- name: a third of a point wins a battle
  rulings: [R3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 6 }
    la2: { owner: leon, station: 1, at: 6 }
    la3: { owner: leon, station: 1, at: 7 }
    gd1: { owner: grulla, station: 1, def: 9 }
  armies: { La4: [la1, la2, la3] }
  turns:
    - orders: { La4: [{ attack: gd1 }] }
      expect: { battles: [{ attacker: La4, defender: gd1, winner: La4 }] }

- name: totals that differ only by the computer's rounding are equal
  rulings: [R3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 2 }
    la2: { owner: leon, station: 1, at: 2 }
    la3: { owner: leon, station: 1, at: 2 }
    la4: { owner: leon, station: 1, at: 2 }
    la5: { owner: leon, station: 1, at: 3 }
    la6: { owner: leon, station: 1, at: 3 }
    gd1: { owner: grulla, station: 1, def: 5 }
    gd2: { owner: grulla, station: 1, def: 5 }
    gd3: { owner: grulla, station: 1, def: 6 }
  armies: { La7: [la1, la2, la3, la4, la5, la6], Gd4: [gd1, gd2, gd3] }
  turns:
    - orders: { La7: [{ attack: Gd4 }] }
      expect: { battles: [{ attacker: La7, defender: Gd4, winner: draw }] }

- name: a difference of five in thirds costs a quarter
  rulings: [R3, R5]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9, def: 0 }
    la2: { owner: leon, station: 1, at: 9, def: 0 }
    la3: { owner: leon, station: 1, at: 9, def: 1 }
    gd1: { owner: grulla, station: 1, at: 5 }
    gd2: { owner: grulla, station: 1, at: 5 }
    gd3: { owner: grulla, station: 1, at: 6 }
  armies: { La4: [la1, la2, la3], Gd4: [gd1, gd2, gd3] }
  turns:
    - orders: { La4: [{ attack: Gd4 }] }
      decisions: [[losses, La4, la1]]
      expect: { units: { la1: { strength: 25 }, la2: { strength: 100 }, Gd4: dead } }

- name: rounding down drops the fraction of the mean
  rulings: [R3]
  players: [leon, grulla]
  settings: { rounding: abajo }
  troops:
    la1: { owner: leon, station: 1, at: 6 }
    la2: { owner: leon, station: 1, at: 7 }
    gd1: { owner: grulla, station: 1, def: 8 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: gd1 }] }
      expect: { battles: [{ winner: draw, totals: [8, 3, 1, 8] }] }

- name: rounding to the nearest takes a half upward
  rulings: [R3]
  players: [leon, grulla]
  settings: { rounding: cercano }
  troops:
    la1: { owner: leon, station: 1, at: 6 }
    la2: { owner: leon, station: 1, at: 7 }
    gd1: { owner: grulla, station: 1, def: 8 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: gd1 }] }
      expect: { battles: [{ winner: La3, totals: [9, 3, 1, 8] }] }

- name: the attacker strikes first, so a stronger blow never comes back
  rulings: [R4]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 3, def: 1 }
    gd1: { owner: grulla, station: 1, at: 5, def: 2 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { units: { la1: { strength: 100 }, gd1: dead } }

- name: an attack equal to the defence fails, and the defender strikes back
  rulings: [R4, R10]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 4, def: 2 }
    gd1: { owner: grulla, station: 1, at: 3, def: 4 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect:
        battles: [{ attacker: la1, defender: gd1, winner: gd1 }]
        units: { la1: dead, gd1: { xp: 1 } }

- name: strength scales attack and defence
  rulings: [R6]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 8, def: 6, strength: 50 }
    gd1: { owner: grulla, station: 1, at: 4, def: 4, strength: 75 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ winner: la1, totals: [4, 3, 3, 3] }] }

- name: a card is added after strength has scaled the troop
  rulings: [R6]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 8, strength: 25 }
    gd1: { owner: grulla, station: 1 }
  cards: { la1: [Acero plegado] }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ totals: [4, 0.25, 1, 1] }] }

- name: a weakened troop still counts as one in its army
  rulings: [R1, R6]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 8, def: 4, strength: 25 }
    la2: { owner: leon, station: 1, at: 8, def: 4 }
    gd1: { owner: grulla, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [{ attack: gd1 }] }
      expect: { battles: [{ totals: [7, 4.5, 1, 1] }] }

- name: a weakened troop marches as far and costs as much
  rulings: [R6, R25]
  turn: 8
  roads: [1-2-3-4]
  players: [leon]
  troops: { la1: { owner: leon, station: 1, strength: 25, upkeep: 4 } }
  turns:
    - orders: { la1: [{ move: 1-2-3-4 }] }
      expect:
        units: { la1: { station: 4 } }
        koku: { leon: 16 }

- name: a leader adds its own bonus to its troop, and not its attack
  rulings: [R44]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 3, def: 3 }
    gd1: { owner: grulla, station: 1 }
  personalities: { la2: { owner: leon, station: 1, at: 9, def: 9, leads: la1, leadAt: 2, leadDef: 1 } }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ totals: [5, 4, 1, 1] }] }

- name: a settlement's defence helps its owner's garrison
  rulings: [R11]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla, defence: 3 } }
  troops:
    la1: { owner: leon, station: 1, at: 6, def: 5 }
    gd1: { owner: grulla, station: 2, def: 3 }
  turns:
    - orders: { la1: [{ move: 1-2 }, { attack: gd1 }] }
      expect: { battles: [{ winner: draw, totals: [6, 5, 1, 6] }] }

- name: a settlement's defence helps its owner when the owner attacks
  rulings: [R11]
  players: [leon, grulla]
  settlements: { 1: { owner: leon, defence: 3 } }
  troops:
    la1: { owner: leon, station: 1, def: 2 }
    gd1: { owner: grulla, station: 1, at: 5 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ attacker: la1, winner: draw, totals: [1, 5, 5, 1] }] }

- name: a settlement's defence does not help a stranger who defends there
  rulings: [R11]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: escorpion, defence: 5 } }
  troops:
    la1: { owner: leon, station: 1, at: 2 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ winner: la1, totals: [2, 1, 1, 1] }] }

- name: an open station helps only the defender
  rulings: [R11]
  players: [leon, grulla]
  stations: { 1: { defence: 2 } }
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ totals: [1, 1, 1, 3] }] }

- name: a castle helps only those who went in
  rulings: [R11]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla, defence: 1, castle: true, castleDefence: 3 } }
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
    gd2: { owner: grulla, station: 1 }
  turns:
    - orders: { gd2: [enterCastle], la1: [{ attack: grulla }] }
      expect:
        battles: [{ defender: gd2, totals: [9, 1, 1, 5] }, { defender: gd1, totals: [9, 1, 1, 2] }]

- name: a force must leave its castle before it travels
  rulings: [R11, R19]
  roads: [1-2]
  players: [leon]
  settlements: { 1: { owner: leon, castle: true } }
  troops:
    la1: { owner: leon, station: 1, inCastle: true }
    la2: { owner: leon, station: 1, inCastle: true }
  turns:
    - orders: { la1: [{ move: 1-2 }], la2: [leaveCastle, { move: 1-2 }] }
      expect:
        rejected: [la1]
        units: { la1: { station: 1 }, la2: { station: 2, inCastle: false } }

- name: nobody enters a castle that is foreign or is not there
  rulings: [R11]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla, castle: true }, 2: { owner: leon } }
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 2 }
  turns:
    - orders: { la1: [enterCastle], la2: [enterCastle] }
      expect: { rejected: [la1, la2] }
