- name: each family is dealt its clan's quota, once
  rulings: [R37]
  turn: 12
  players: [dragon, leon, imperial, zorro]
  deal: [dragon, leon, imperial, zorro]
  turns:
    - repeat: 2
      expect:
        {
          houses:
            { dragon: { cards: 18 }, leon: { cards: 21 }, imperial: { cards: 30 }, zorro: { cards: 21 } },
        }

- name: a card of the master's own works like any other
  rulings: [R37]
  players: [leon]
  personalities: { la1: { owner: leon, station: 1 } }
  deck: { Diezmo: { kind: event, effect: koku, amount: 2.5 } }
  cards: { leon: [Diezmo] }
  turns:
    - orders: { la1: [{ play: Diezmo }] }
      expect: { koku: { leon: 22.5 }, cards: { leon: [] } }

- name: a card assigned from the hand counts in that turn's battle
  rulings: [R21, R46]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 1 }
  cards: { leon: [Lanzas largas] }
  turns:
    - cells: { la1: { cards: Lanzas largas } }
      orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ winner: la1 }], cards: { la1: [Lanzas largas] } }

- name: a card changes holder only on a shared station
  rulings: [R46]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 2 }
    la3: { owner: leon, station: 1 }
  cards: { la1: [Lanzas largas, Paveses de bambú] }
  turns:
    - cells: { la2: { cards: Lanzas largas }, la3: { cards: Paveses de bambú } }
      expect: { rejected: [la2], cards: { la1: [Lanzas largas], la3: [Paveses de bambú] } }

- name: a slot holds one card, and two units swap theirs
  rulings: [R46]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  cards: { la1: [Lanzas largas], la2: [Acero plegado], leon: [Estandarte del clan] }
  turns:
    - cells: { la1: { cards: Acero plegado }, la2: { cards: Estandarte del clan } }
      expect:
        findings: { leon: [slotTaken] }
        cards: { la1: [Acero plegado], la2: [Lanzas largas], leon: [Estandarte del clan] }

- name: a settlement holds two defences, which help its garrison
  rulings: [R11, R46]
  players: [leon, grulla]
  settlements: { 1: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 4 }
    gd1: { owner: grulla, station: 1, at: 2 }
  cards: { grulla: [Empalizada, Foso inundado, Torres de vigía] }
  turns:
    - settlements: { 1: { cards: [Empalizada, Foso inundado, Torres de vigía] } }
      orders: { la1: [{ attack: gd1 }] }
      expect: { battles: [{ winner: gd1, totals: [4, 1, 2, 4] }], cards: { grulla: [Torres de vigía] } }

- name: an event stays in the hand, and any other card there draws a warning
  rulings: [R46]
  players: [leon]
  troops: { la1: { owner: leon, station: 1 } }
  cards: { leon: [Veta de plata, Lanzas largas] }
  turns:
    - cells: { la1: { cards: Veta de plata } }
      expect: { findings: { leon: [eventStaysInHand, cardsInHand] } }

- name: a unit plays only the card that it holds, and not one that works by being held
  rulings: [R46]
  players: [leon]
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  cards: { la1: [Sarta de perlas, Katana ancestral] }
  turns:
    - orders: { la1: [{ play: Katana ancestral }], la2: [{ play: Sarta de perlas }] }
      expect: { findings: { leon: [cardIsPassive, notHeld] }, koku: { leon: 20 } }

- name: a single-use object is spent, and a lasting one stays
  rulings: [R46]
  players: [leon]
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  cards: { la1: [Tratado de estrategia], la2: [Dedo de jade] }
  turns:
    - orders: { la1: [{ play: Tratado de estrategia }], la2: [{ play: Dedo de jade }] }
      expect: { units: { la1: { xp: 2 } }, cards: { la1: [], la2: [Dedo de jade] } }

- name: cards are lost with their holder
  rulings: [R46]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    gd1: { owner: grulla, station: 1 }
  cards: { gd1: [Lanzas largas] }
  turns:
    - orders: { la1: [{ attack: gd1 }] }
      expect: { houses: { leon: { cards: 0 }, grulla: { cards: 0 } } }

- name: a diplomacy card asks for its Diplo, and no more
  rulings: [R46]
  players: [leon]
  personalities:
    la1: { owner: leon, station: 1, diplo: 4 }
    la2: { owner: leon, station: 1, diplo: 5 }
  cards: { la1: [Acuerdo comercial], la2: [Acuerdo comercial] }
  turns:
    - orders: { la1: [{ play: Acuerdo comercial }], la2: [{ play: Acuerdo comercial }] }
      expect: { rejected: [la1], koku: { leon: 35 }, cards: { la1: [Acuerdo comercial], la2: [] } }

- name: of two who play a unique card, the higher Diplo counts and both spend it
  rulings: [R46]
  players: [leon, grulla]
  personalities:
    la1: { owner: leon, station: 1, diplo: 7 }
    gd1: { owner: grulla, station: 2, diplo: 8 }
  cards: { la1: [Poema celebrado], gd1: [Poema celebrado] }
  turns:
    - orders: { la1: [{ play: Poema celebrado }], gd1: [{ play: Poema celebrado }] }
      expect: { units: { la1: { glory: 1 }, gd1: { glory: 2 } }, cards: { la1: [], gd1: [] } }

- name: magic needs a shugenja, who may be a troop of the army
  rulings: [R46]
  players: [leon]
  troops:
    la1: { owner: leon, station: 1, type: shugenja }
    la2: { owner: leon, station: 1, strength: 25 }
    la4: { owner: leon, station: 1, strength: 25 }
  armies: { La3: [la1, la2] }
  cards: { La3: [Manantial sereno], la4: [Manantial sereno] }
  turns:
    - orders: { La3: [{ play: Manantial sereno, detail: la2 }], la4: [{ play: Manantial sereno }] }
      expect: { rejected: [la4], units: { la2: { strength: 75 }, la4: { strength: 25 } } }

- name: a spell of attack lasts one turn
  rulings: [R46]
  players: [leon, grulla]
  troops:
    la2: { owner: leon, station: 1, def: 9 }
    gd1: { owner: grulla, station: 1, def: 3 }
    gd2: { owner: grulla, station: 1, def: 3 }
  personalities: { la1: { owner: leon, station: 1, type: shugenja } }
  cards: { la1: [Filo de fuego] }
  turns:
    - orders: { la1: [{ play: Filo de fuego, detail: la2 }], la2: [{ attack: gd1 }] }
      expect: { battles: [{ winner: la2, totals: [4, 9, 1, 3] }] }
    - orders: { la2: [{ attack: gd2 }] }
      expect: { battles: [{ winner: draw }] }

- name: a card of defence played as the second action comes too late, and the checker says so
  rulings: [R21, R46]
  roads: [1-2]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, at: 3 }
  cards: { la1: [Ni un paso atrás], la2: [Ni un paso atrás] }
  turns:
    - orders:
        la1: [null, { play: Ni un paso atrás }]
        la2: [{ play: Ni un paso atrás }]
        gd1: [{ move: 2-1 }, { attack: leon }]
      expect:
        {
          battles: [{ defender: la2, winner: draw, totals: [3, 1, 1, 4] }],
          findings: { leon: [playedTooLate] },
        }

- name: a personal spell reaches only its caster's station
  rulings: [R46]
  roads: [1-2]
  players: [leon]
  settlements: { 1: { owner: leon } }
  troops: { la2: { owner: leon, station: 2, strength: 50 } }
  personalities: { la1: { owner: leon, station: 1, type: shugenja } }
  cards: { la1: [Manantial sereno] }
  turns:
    - orders: { la1: [{ play: Manantial sereno, detail: la2 }] }
      expect: { findings: { leon: [outOfRange] }, units: { la2: { strength: 50 } } }

- name: a regional spell reaches the land that its caster stands in, and is wasted beyond it
  rulings: [R20, R46]
  roads: [1-2-3-4]
  players: [fenix, grulla]
  settlements: { 1: { owner: grulla } }
  troops:
    gd1: { owner: grulla, station: 3 }
    gd2: { owner: grulla, station: 4 }
  personalities:
    fi1: { owner: fenix, station: 2, type: shugenja }
    fi2: { owner: fenix, station: 2, type: shugenja }
  cards: { fi1: [Lanza del cielo], fi2: [Lanza del cielo] }
  turns:
    - orders: { fi1: [{ play: Lanza del cielo, detail: gd1 }], fi2: [{ play: Lanza del cielo, detail: gd2 }] }
      expect:
        rejected: []
        units: { gd1: { strength: 75 }, gd2: { strength: 100 } }
        cards: { fi2: [] }
        told: { grulla: { code: cardStruck, by: fenix } }

- name: an imperial spell spies on any station
  rulings: [R35, R46]
  players: [fenix, grulla]
  troops:
    gd1: { owner: grulla, station: 8 }
    gd2: { owner: grulla, station: 9 }
  personalities: { fi1: { owner: fenix, station: 1, type: shugenja } }
  cards: { fi1: [Espejo de agua] }
  turns:
    - orders: { fi1: [{ play: Espejo de agua, detail: 8 }] }
      expect: { sees: { fenix: { gd1: type, gd2: nothing } }, untold: { grulla: { code: cardStruck } } }

- name: the victim of a secret spell is not told who cast it
  rulings: [R46]
  players: [fenix, grulla]
  troops: { gd1: { owner: grulla, station: 1 } }
  personalities: { fi1: { owner: fenix, station: 1, type: shugenja } }
  cards: { fi1: [Lanza del cielo] }
  turns:
    - orders: { fi1: [{ cast: Lanza del cielo, detail: gd1 }] }
      expect: { units: { gd1: { strength: 75 } }, told: { grulla: { code: cardStruck, by: null } } }

- name: only magic is played in secret
  rulings: [R46]
  players: [leon]
  personalities: { la1: { owner: leon, station: 1 } }
  cards: { la1: [Sarta de perlas] }
  turns:
    - orders: { la1: [{ cast: Sarta de perlas }] }
      expect: { findings: { leon: [onlyMagicIsSecret] } }

- name: poison kills below its strength, and leaves no name
  rulings: [R46]
  players: [escorpion, grulla]
  personalities:
    eb1: { owner: escorpion, station: 1, diplo: 5 }
    eb2: { owner: escorpion, station: 1, diplo: 5 }
    gd1: { owner: grulla, station: 1, def: 4 }
    gd2: { owner: grulla, station: 1, def: 5 }
  cards: { eb1: [Veneno], eb2: [Veneno] }
  turns:
    - orders: { eb1: [{ play: Veneno, detail: gd1 }], eb2: [{ play: Veneno, detail: gd2 }] }
      expect:
        units: { gd1: dead, gd2: { station: 1 }, eb1: { xp: 0 } }
        untold: { grulla: [{ code: cardStruck, by: escorpion }, { code: personalityFell, by: escorpion }] }

- name: a ninja strikes after the marches, and only on his sender's station
  rulings: [R46]
  roads: [1-2]
  players: [escorpion, grulla]
  personalities:
    eb1: { owner: escorpion, station: 1, diplo: 6 }
    gd1: { owner: grulla, station: 1 }
  cards: { eb1: [Ninja], escorpion: [Ninja] }
  turns:
    - orders: { eb1: [{ play: Ninja, detail: gd1 }], gd1: [{ move: 1-2 }] }
      expect: { units: { gd1: { station: 2 } } }
    - cells: { eb1: { cards: Ninja } }
      orders: { eb1: [{ play: Ninja, detail: gd1 }, { move: 1-2 }] }
      expect: { units: { gd1: dead } }

- name: maho is resisted with magic defence
  rulings: [R46]
  players: [fenix, grulla]
  personalities:
    fi1: { owner: fenix, station: 1, type: shugenja }
    gd1: { owner: grulla, station: 1, def: 9, magicDef: 4 }
  cards: { fi1: [Sangre marchita] }
  turns:
    - orders: { fi1: [{ cast: Sangre marchita, detail: gd1 }] }
      expect: { units: { gd1: dead } }

- name: a rumour and a scandal cost their victim honour and glory
  rulings: [R34, R46]
  players: [escorpion, grulla]
  personalities:
    eb1: { owner: escorpion, station: 1, diplo: 7 }
    eb2: { owner: escorpion, station: 1, diplo: 7 }
    gd1: { owner: grulla, station: 1, glory: 3 }
  cards: { eb1: [Rumor malicioso], eb2: [Escándalo en la corte] }
  turns:
    - orders:
        { eb1: [{ play: Rumor malicioso, detail: gd1 }], eb2: [{ play: Escándalo en la corte, detail: gd1 }] }
      expect: { units: { gd1: { honour: 3, glory: 2 } } }

- name: a falcon stays where it was left
  rulings: [R36, R46]
  roads: [1-2-3, 2-4]
  players: [leon, grulla, escorpion]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  personalities: { eb1: { owner: escorpion, station: 2, diplo: 3 } }
  cards: { eb1: [Halcón] }
  turns:
    - { repeat: 14, orders: { eb1: [{ play: Halcón }, { move: 2-4 }] } }
    - letters: { from: leon, to: grulla, by: pigeon, route: 1-2-3, text: un año después }
      expect: { reads: { escorpion: [un año después] } }

- name: a false trail shows a traveller where it is not, and hides its trespass
  rulings: [R30, R35, R46]
  roads: [1-2-3-4, 1-5]
  players: [escorpion, grulla]
  settlements: { 1: { owner: grulla } }
  personalities: { eb1: { owner: escorpion, station: 4, diplo: 3 } }
  cards: { eb1: [Pista falsa] }
  turns:
    - orders: { eb1: [{ move: 4-3-2 }, { play: Pista falsa, detail: 5 }] }
      expect: { routesSeen: { grulla: { eb1: 5 } }, untold: { grulla: { code: trespass } } }

- name: off the road a route may cut across once, to a station nearby
  rulings: [R45]
  roads: [1-2-3-4-9]
  stations: { 1: { x: 0, y: 0 }, 2: { x: 0, y: 1 }, 3: { x: 1, y: 1 }, 4: { x: 1, y: 0 }, 9: { x: 9, y: 0 } }
  players: [leon]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1 }
    la4: { owner: leon, station: 1 }
  cards: { la1: &map [Travesía fuera de camino], la2: *map, la3: *map }
  turns:
    - orders:
        la1: [&cut { play: Travesía fuera de camino }, { move: 1-4-9 }]
        la2: [*cut, { move: 1-9 }]
        la3: [*cut, { move: 1-4-2 }]
        la4: [{ move: 1-4 }]
      expect: { rejected: [la2, la3, la4], units: { la1: { station: 9 } } }

- name: a forced march adds to that turn's Mov
  rulings: [R18, R46]
  roads: [1-2-3]
  players: [leon]
  troops: { la1: { owner: leon, station: 1, mov: 1 } }
  cards: { la1: [Marcha forzada] }
  turns:
    - orders: { la1: [{ play: Marcha forzada }, { move: 1-2-3 }] }
      expect: { units: { la1: { station: 3 } } }
    - orders: { la1: [{ move: 3-2-1 }] }
      expect: { rejected: [la1] }

- name: a march slowed by another's card goes as far as it can
  rulings: [R20, R46]
  roads: [1-2-3-4-5]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
    la3: { owner: leon, station: 1, mov: 1 }
  personalities:
    gd1: { owner: grulla, station: 9 }
    gd2: { owner: grulla, station: 9 }
    gd3: { owner: grulla, station: 9 }
  cards: { grulla: [Puentes caídos, Puentes caídos, Puentes caídos] }
  turns:
    - orders:
        la1: [{ move: 1-2-3-4 }]
        la2: [{ move: 1-2-3-4-5 }]
        la3: [{ move: 1-2 }]
        gd1: [{ play: Puentes caídos, detail: la1 }]
        gd2: [{ play: Puentes caídos, detail: la2 }]
        gd3: [{ play: Puentes caídos, detail: la3 }]
      expect:
        rejected: [la2]
        units: { la1: { station: 3 }, la2: { station: 1 }, la3: { station: 1 } }
        told: { leon: { code: marched, unit: la1, cutShort: card } }

- name: a fever can finish a troop, and with it an army
  rulings: [R32, R46]
  players: [leon, grulla]
  troops:
    la1: { owner: leon, station: 1, strength: 25 }
    la2: { owner: leon, station: 1 }
  armies: { La3: [la1, la2] }
  personalities: { gd1: { owner: grulla, station: 9 } }
  cards: { grulla: [Fiebre en el campamento] }
  turns:
    - orders: { gd1: [{ play: Fiebre en el campamento, detail: la1 }] }
      expect: { units: { la1: dead, La3: dead, la2: { army: null } } }

- name: a healing card shortens a resupply
  rulings: [R27, R46]
  players: [leon]
  settlements: { 1: { owner: leon } }
  troops: { la1: { owner: leon, station: 1, strength: 25 } }
  cards: { la1: [Cofre de ungüentos] }
  turns:
    - orders: { la1: [resupply, { play: Cofre de ungüentos }] }
      expect: { units: { la1: { strength: 50 } } }
    - repeat: 5
      expect: { units: { la1: { strength: 100 } } }

- name: a plague cuts a harvest, and a blessing undoes the cut
  rulings: [R24, R46]
  turn: 7
  players: [leon, grulla]
  settlements: { 1: { owner: leon, type: pueblo, cuts: 1 }, 2: { owner: grulla, type: pueblo } }
  personalities:
    la1: { owner: leon, station: 1 }
    la2: { owner: leon, station: 1 }
  cards: { leon: [Plaga de langostas, Favor de las Fortunas] }
  turns:
    - orders: { la1: [{ play: Plaga de langostas, detail: 2 }], la2: [{ play: Favor de las Fortunas }] }
      expect: { koku: { leon: 40, grulla: 35 }, told: { grulla: { code: cardStruck, by: null } } }

- name: a card with only text and a free action go to the master
  rulings: [R37, R46]
  players: [leon, grulla]
  personalities: { la1: { owner: leon, station: 1 } }
  cards: { leon: [Revuelta campesina] }
  turns:
    - orders: { la1: [{ play: Revuelta campesina, detail: en el sur }, { free: Buscar un maestro de té }] }
      decisions: [[answer, la1/2, Lo encuentras]]
      expect:
        told:
          leon:
            [
              { code: question, topic: card, answer: null },
              { code: question, topic: free, answer: Lo encuentras },
            ]
        untold: { grulla: { code: question } }

- name: a player's own slowing card does not make a route too long legal
  rulings: [R20, R46]
  roads: [1-2-3-4-5-6]
  players: [leon, grulla]
  deck: { Lodo: { kind: event, effect: movement, amount: -1 } }
  cards: { leon: Lodo }
  troops: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ play: Lodo }, { move: 1-2-3-4-5-6 }] }
      expect: { rejected: [la1], units: { la1: { station: 1 } } }
