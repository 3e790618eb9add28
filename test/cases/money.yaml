- name: each type and wealth pays its row of the table
  rulings: [R17, R24]
  players: [leon, grulla]
  turn: 7
  settlements:
    1: { owner: leon }
    2: { owner: leon, type: pueblo, wealth: media }
    3: { owner: grulla, type: ciudad, wealth: rica }
    4: { owner: grulla, type: capital, wealth: media }
  turns:
    - expect: { koku: { leon: 50, grulla: 115 } }

- name: the harvest comes once a year
  rulings: [R17, R24]
  players: [leon]
  settlements: { 1: { owner: leon } }
  turns:
    - repeat: 6
      expect: { koku: { leon: 20 } }
    - repeat: 12
      expect: { koku: { leon: 25 } }
    - expect: { koku: { leon: 30 } }

- name: the harvest goes to whoever has just conquered
  rulings: [R21, R24]
  players: [leon, grulla]
  turn: 7
  settlements: { 1: { owner: grulla, wealth: rica } }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect: { koku: { leon: 35, grulla: 20 } }

- name: fractions of a koku are kept
  rulings: [R24]
  players: [leon]
  turn: 7
  settlements: { 1: { owner: leon, cuts: 1 } }
  turns:
    - expect: { koku: { leon: 23.75 } }

- name: a temple and a poor capital have no income in the table
  rulings: [R24]
  players: [leon]
  settlements: { 1: { owner: leon, type: templo }, 2: { owner: leon, type: capital } }
  faults: [noIncome, noIncome]

- name: the master may enter a settlement's income
  rulings: [R24]
  players: [leon]
  turn: 7
  settlements: { 1: { owner: leon, type: templo, income: 8 }, 2: { owner: leon, income: 12 } }
  turns:
    - expect: { koku: { leon: 40 } }

- name: upkeep is paid once a year for troops, personalities and castles
  rulings: [R17, R25]
  players: [leon]
  turn: 7
  settlements: { 1: { owner: leon, castle: true, castleUpkeep: 4 } }
  troops:
    la1: { owner: leon, station: 1, upkeep: 1 }
    la2: { owner: leon, station: 1, upkeep: 2 }
  armies: { La4: [la1, la2] }
  personalities: { la3: { owner: leon, station: 1, upkeep: 3 } }
  turns:
    - expect: { koku: { leon: 25 } }
    - repeat: 2
      expect: { koku: { leon: 15 } }

- name: the dead need no upkeep
  rulings: [R21, R25]
  players: [leon, grulla]
  turn: 8
  troops:
    la1: { owner: leon, station: 1, at: 5 }
    gd1: { owner: grulla, station: 1, upkeep: 5 }
  turns:
    - orders: { la1: [{ attack: any }] }
      expect: { koku: { grulla: 20 } }

- name: a shortfall is a debt, and nothing disbands
  rulings: [R25]
  players: [leon]
  turn: 8
  troops: { la1: { owner: leon, station: 1, upkeep: 26 } }
  turns:
    - expect:
        koku: { leon: -6 }
        units: { la1: { strength: 100 } }
        findings: { leon: [] }

- name: the highest bid acts first, and everyone keeps the rest of the purse
  rulings: [R26]
  players: [leon, grulla, escorpion]
  bids: { leon: 5, grulla: 12, escorpion: 0 }
  turns:
    - expect:
        houses: { grulla: { initiative: 1 }, leon: { initiative: 2 }, escorpion: { initiative: 3 } }
        koku: { leon: 45, grulla: 38, escorpion: 50 }

- name: a second bid orders only those who tied
  rulings: [R26]
  players: [leon, grulla, escorpion]
  bids: { leon: [10, 1], grulla: [10, 15], escorpion: 11 }
  turns:
    - expect: { houses: { escorpion: { initiative: 1 }, grulla: { initiative: 2 }, leon: { initiative: 3 } } }

- name: with the purse spent, a tie is broken from the treasury
  rulings: [R26]
  players: [leon, grulla]
  settings: { purse: 40 }
  bids: { leon: [40, 2], grulla: [40, 3] }
  turns:
    - expect:
        koku: { leon: 18, grulla: 17 }
        houses: { grulla: { initiative: 1 } }

- name: resupply costs a koku and three turns for each quarter lost
  rulings: [R27]
  players: [leon]
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 1, strength: 75 }
    la2: { owner: leon, station: 1, strength: 25 }
  turns:
    - repeat: 3
      orders: { la1: [resupply], la2: [resupply] }
      expect:
        koku: { leon: 16 }
        units: { la1: { strength: 100 }, la2: { strength: 50 } }
    - repeat: 5
      expect: { units: { la2: { strength: 75 } } }
    - expect: { units: { la2: { strength: 100 } } }

- name: a troop resupplies only in a settlement of its clan
  rulings: [R27]
  players: [leon, grulla, matsu]
  houses: { matsu: { clan: leon } }
  settlements: { 1: { owner: grulla }, 3: { owner: matsu } }
  troops:
    la1: { owner: leon, station: 1, strength: 50 }
    la2: { owner: leon, station: 2, strength: 50 }
    la3: { owner: leon, station: 3, strength: 50 }
  turns:
    - orders: { la1: [resupply], la2: [resupply], la3: [resupply] }
      expect:
        rejected: [la1, la2]
        koku: { leon: 18 }

- name: neither an army nor a troop in one resupplies
  rulings: [R27]
  players: [leon]
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 1, strength: 50 }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  turns:
    - orders: { La3: [resupply], la1: [resupply] }
      expect:
        rejected: [La3, la1]
        koku: { leon: 20 }

- name: a troop at full strength, or already resupplying, does not pay again
  rulings: [R27]
  players: [leon]
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 1, strength: 50 }
    la2: { owner: leon, station: 1 }
  turns:
    - orders: { la1: [resupply], la2: [resupply] }
      expect: { rejected: [la2] }
    - orders: { la1: [resupply] }
      expect:
        rejected: [la1]
        koku: { leon: 18 }

- name: a troop may march home and resupply in one turn
  rulings: [R19, R27]
  roads: [1-2]
  players: [leon]
  settlements: { 2: { owner: leon } }
  troops: { la1: { owner: leon, station: 1, strength: 75 } }
  turns:
    - repeat: 3
      orders: { la1: [{ move: 1-2 }, resupply] }
      expect: { units: { la1: { strength: 100 } } }

- name: moving ends a resupply with no refund
  rulings: [R27]
  roads: [1-2]
  players: [leon]
  settlements: { 1: { owner: leon }, 2: { owner: leon } }
  troops: { la1: { owner: leon, station: 1, strength: 50 } }
  turns:
    - repeat: 3
      orders: { la1: [resupply] }
    - repeat: 3
      orders: { la1: [{ move: 1-2 }] }
      expect:
        units: { la1: { strength: 75 } }
        koku: { leon: 18 }

- name: fighting ends a resupply, even a fight that is won
  rulings: [R27]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 1, at: 8, def: 8, strength: 50 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - repeat: 2
      orders: { la1: [resupply] }
    - orders: { gd1: [{ attack: la1 }] }
      expect: { units: { la1: { strength: 50 }, gd1: dead } }

- name: an order that the treasury cannot pay is void
  rulings: [R20, R27]
  players: [leon]
  houses: { leon: { koku: 3 } }
  settlements: { 1: { owner: leon } }
  troops:
    la1: { owner: leon, station: 1, strength: 50 }
    la2: { owner: leon, station: 1, strength: 50 }
    la3: { owner: leon, station: 1, strength: 75 }
  turns:
    - orders: { la1: [resupply], la2: [resupply], la3: [resupply] }
      expect:
        rejected: [la2]
        koku: { leon: 0 }

- name: this month's harvest comes too late to pay for this month's orders
  rulings: [R20, R21]
  players: [leon]
  turn: 7
  houses: { leon: { koku: 0 } }
  settlements: { 1: { owner: leon } }
  troops: { la1: { owner: leon, station: 1, strength: 50 } }
  turns:
    - orders: { la1: [resupply] }
      expect:
        rejected: [la1]
        koku: { leon: 5 }

- name: a troop is paid for at once and musters after the catalogue's turns
  rulings: [R28, R31, R44]
  players: [leon]
  settlements: { 1: { owner: leon } }
  troops: { la1: { owner: leon, station: 1 } }
  catalogue: { Lanceros: { at: 4, cost: 6, turns: 2 } }
  turns:
    - settlements: { 1: { train: Lanceros } }
      expect:
        koku: { leon: 14 }
        untold: { leon: [{ code: trained }] }
    - expect: { units: { la2: { station: 1, at: 4, strength: 100 } } }

- name: a settlement trains no more at once than its type allows
  rulings: [R28]
  players: [leon]
  settlements: { 1: { owner: leon }, 2: { owner: leon, type: pueblo } }
  catalogue: { Lanceros: { cost: 1, turns: 3 } }
  turns:
    - settlements: { 1: { train: [Lanceros, Lanceros] }, 2: { train: [Lanceros, Lanceros] } }
      expect:
        rejected: [1]
        koku: { leon: 18 }
    - settlements: { 2: { train: Lanceros } }
      expect: { rejected: [2] }

- name: a clan's own troops are for it alone
  rulings: [R28]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 2: { owner: grulla } }
  catalogue: { Duelistas: { onlyFor: grulla } }
  turns:
    - settlements: { 1: { train: Duelistas }, 2: { train: Duelistas } }
      expect:
        rejected: [1]
        koku: { leon: 20, grulla: 15 }

- name: a conquered settlement trains for its new owner
  rulings: [R16, R28]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops: { la1: { owner: leon, station: 1 } }
  catalogue: { Lanceros: {} }
  turns:
    - orders: { la1: [{ attack: any }] }
    - settlements: { 1: { train: Lanceros } }
      expect: { units: { la2: { owner: leon, station: 1 } } }

- name: a clan is one clan however the master spells it
  rulings: [R27]
  players: [akodo, matsu]
  houses: { akodo: { clan: León }, matsu: { clan: leon } }
  settlements: { 1: { owner: matsu } }
  troops: { la1: { owner: akodo, station: 1, strength: 75 } }
  turns:
    - repeat: 3
      orders: { la1: [resupply] }
      expect: { koku: { akodo: 19 }, units: { la1: { strength: 100 } } }
