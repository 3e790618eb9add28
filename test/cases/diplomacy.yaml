- name: papers count from the next turn, until they are withdrawn
  rulings: [R30, R48]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops: { la1: { owner: leon, station: 3 } }
  turns:
    - court: { grulla: [{ papers: leon }] }
    - orders: { la1: [{ move: 3-2 }] }
      court: { grulla: [{ revokePapers: leon }] }
      expect: { findings: { leon: [] }, untold: { grulla: { code: trespass } }, pacts: [] }
    - orders: { la1: [{ move: 2-3 }] }
      expect: { findings: { leon: [noPapers] }, told: { grulla: { code: trespass } } }

- name: papers open no checkpoint
  rulings: [R22, R30]
  roads: [1-2-3]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2 }
  pacts: [[papers, grulla, leon]]
  turns:
    - orders: { gd1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }] }
      expect: { units: { la1: { station: 2 } } }

- name: an alliance is offered face to face and accepted on the next sheet
  rulings: [R48]
  players: [leon, grulla, dragon]
  personalities: &envoys
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  turns:
    - orders: { la1: [{ ally: grulla }] }
      expect: { pacts: [] }
    - answers: { grulla: accept }
      expect: { pacts: [[alliance, leon, grulla]], untold: { dragon: { code: pactMade } } }

- name: two who offer each other an alliance have it at once
  rulings: [R48]
  players: [leon, grulla]
  personalities: *envoys
  turns:
    - orders: { la1: [{ ally: grulla }], gd1: [{ ally: leon }] }
      expect: { pacts: [[alliance, leon, grulla]] }
    - expect: { untold: { master: { code: answered } } }

- name: without a personality of each family there is no diplomacy
  rulings: [R48]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops:
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ ally: grulla }, { give: grulla, detail: 5 }], la2: [{ ally: grulla }] }
      expect: { rejected: [la2], koku: { leon: 20 }, untold: { grulla: { code: proposed } } }

- name: a sheet that gives no answer refuses
  rulings: [R48]
  players: [leon, grulla]
  personalities: *envoys
  turns:
    - orders: { la1: [{ ally: grulla }] }
    - expect:
        { pacts: [], findings: { grulla: [unanswered] }, told: { leon: { code: answered, answer: refuse } } }

- name: an offer waits for an absent player, and is not made twice
  rulings: [R39, R48]
  players: [leon, grulla]
  personalities: *envoys
  turns:
    - orders: { la1: [{ ally: grulla }] }
    - orders: { la1: [{ ally: grulla }] }
      absent: [grulla]
    - answers: { grulla: accept }
      expect: { pacts: [[alliance, leon, grulla]], findings: { grulla: [] } }

- name: an alliance serves as papers, and either side may break it
  rulings: [R30, R48]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops: { la1: { owner: leon, station: 3 } }
  pacts: [[alliance, leon, grulla]]
  turns:
    - orders: { la1: [{ move: 3-2 }] }
      court: { grulla: [{ breakAlliance: leon }] }
      expect: { pacts: [], untold: { grulla: { code: trespass } } }

- name: a battle ends an alliance
  rulings: [R48]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  pacts: [[alliance, leon, grulla]]
  turns:
    - orders: { gd1: [{ attack: any }] }
      expect: { battles: [{ attacker: gd1 }], pacts: [] }

- name: koku and cards are given by hand
  rulings: [R46, R48]
  players: [leon, grulla]
  personalities: *envoys
  cards: { gd1: [Arco de laca] }
  turns:
    - orders: { la1: [{ give: grulla, detail: 7.5 koku }], gd1: [{ give: leon, detail: Arco de laca }] }
      expect: { koku: { leon: 12.5, grulla: 27.5 }, cards: { gd1: [], leon: [Arco de laca] } }

- name: nobody gives more than he has, or a card that is elsewhere
  rulings: [R20, R48]
  players: [leon, grulla]
  personalities: { <<: *envoys, gd2: { owner: grulla, station: 2 } }
  cards: { gd2: [Arco de laca] }
  turns:
    - orders: { la1: [{ give: grulla, detail: 21 }], gd1: [{ give: leon, detail: Arco de laca }] }
      expect: { rejected: [la1, gd1], koku: { leon: 20 } }

- name: a card is sold at any price, and paid for when the buyer accepts
  rulings: [R48]
  players: [leon, grulla]
  personalities: *envoys
  cards: { la1: [Arco de laca] }
  turns:
    - orders: { la1: [{ sell: grulla, detail: Arco de laca por 19 koku }] }
      expect: { koku: { leon: 20 }, cards: { la1: [Arco de laca] } }
    - answers: { grulla: accept }
      expect: { koku: { leon: 39, grulla: 1 }, cards: { la1: [], grulla: [Arco de laca] } }

- name: a buyer who cannot pay refuses
  rulings: [R20, R48]
  players: [leon, grulla]
  personalities: *envoys
  cards: { la1: [Arco de laca] }
  turns:
    - orders: { la1: [{ sell: grulla, detail: Arco de laca por 30 }] }
    - answers: { grulla: accept }
      expect: { findings: { grulla: [cannotPay] }, koku: { grulla: 20 }, cards: { la1: [Arco de laca] } }

- name: nobody pays for a card that the seller has used meanwhile
  rulings: [R48]
  players: [leon, grulla]
  personalities: *envoys
  cards: { la1: [Cuenco del maestro de té] }
  turns:
    - orders: { la1: [{ sell: grulla, detail: Cuenco del maestro de té por 5 }] }
    - orders: { la1: [{ play: Cuenco del maestro de té }] }
      answers: { grulla: accept }
      expect:
        { koku: { grulla: 20 }, units: { la1: { honour: 6 } }, told: { grulla: { code: proposalLapsed } } }

- name: a refused mission may be sold, and is offered to its buyer
  rulings: [R48, R49]
  players: [leon, grulla]
  personalities: *envoys
  missions: { Tesoro: { owner: leon, state: refused, goal: koku, amount: 10, points: 2 } }
  turns:
    - orders: { la1: [{ sell: grulla, detail: Tesoro por 3 }] }
    - answers: { grulla: accept }
      expect: { houses: { leon: { missions: [] }, grulla: { missions: [Tesoro] } } }
    - court: { grulla: [acceptMission] }
      expect: { houses: { grulla: { points: 2 }, leon: { points: 0 } } }

- name: an accepted mission cannot be handed on
  rulings: [R48, R49]
  players: [leon, grulla]
  personalities: *envoys
  missions: { Tesoro: { owner: leon, state: accepted } }
  turns:
    - orders: { la1: [{ give: grulla, detail: Tesoro }] }
      expect: { rejected: [la1], houses: { leon: { missions: [Tesoro] } } }

- name: the checker counts a gift as given
  rulings: [R20, R48]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  personalities: *envoys
  catalogue: { Ashigaru: {} }
  turns:
    - orders: { la1: [{ give: grulla, detail: 16 }] }
      settlements: { 1: { train: Ashigaru } }
      expect: { findings: { leon: [cannotPay] }, koku: { leon: 4 } }
