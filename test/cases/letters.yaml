- name: a letter arrives at once however far it goes, and is read once
  rulings: [R36]
  turn: 10
  roads: [1-2-3-4-5-6-7-8-9]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 9: { owner: grulla } }
  turns:
    - letters:
        - { from: leon, to: grulla, by: messenger, route: 1-2-3-4-5-6-7-8-9, text: uno }
        - { from: leon, to: grulla, by: pigeon, route: 1-2-3-4-5-6-7-8-9, text: dos }
      expect: { reads: { grulla: [uno, dos], leon: [] } }
    - expect: { reads: { grulla: [] } }

- name: a letter leaves from a settlement or a personality, and not from a troop
  rulings: [R36]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla } }
  troops: { la2: { owner: leon, station: 2 } }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - letters:
        - { from: leon, to: grulla, by: pigeon, route: 1-2-3, text: del samurái }
        - { from: leon, to: grulla, by: pigeon, route: 2-3, text: de la tropa }
      expect: { reads: { grulla: [del samurái] }, findings: { leon: [letterOrigin] }, rejected: [] }

- name: a personality may write from where its march ends
  rulings: [R21, R36]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 3: { owner: grulla } }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { la1: [{ move: 1-2 }] }
      letters: { from: leon, to: grulla, by: messenger, route: 2-3, text: ya llego }
      expect: { reads: { grulla: [ya llego] } }

- name: a route that skips a station carries nothing
  rulings: [R20, R36]
  roads: [1-2-3]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  turns:
    - letters: { from: leon, to: grulla, by: pigeon, route: 1-3, text: atajo }
      expect: { reads: { grulla: [] }, findings: { leon: [noRoad] } }

- name: a letter finds a personality where it stands after the marches, and never a troop
  rulings: [R21, R36]
  roads: [1-2-3-4]
  players: [leon, grulla]
  settlements: { 1: { owner: leon } }
  troops: { gd2: { owner: grulla, station: 4 } }
  personalities: { gd1: { owner: grulla, station: 2 } }
  turns:
    - orders: { gd1: [{ move: 2-3 }] }
      letters:
        - { from: leon, to: grulla, by: pigeon, route: 1-2, text: donde estaba }
        - { from: leon, to: grulla, by: pigeon, route: 1-2-3, text: donde está }
        - { from: leon, to: grulla, by: pigeon, route: 1-2-3-4, text: a la tropa }
      expect: { reads: { grulla: [donde está] } }

- name: a letter to a settlement that has just fallen is lost
  rulings: [R21, R36]
  roads: [1-2]
  players: [leon, grulla, dragon]
  settlements: { 1: { owner: leon }, 2: { owner: grulla } }
  troops: { dm1: { owner: dragon, station: 2 } }
  turns:
    - orders: { dm1: [{ attack: grulla }] }
      letters: { from: leon, to: grulla, by: messenger, route: 1-2, text: resistid }
      expect: { reads: { grulla: [], dragon: [] } }

- name: the first falcon on the route takes a pigeon, and the sender is not told
  rulings: [R36]
  roads: [1-2-3-4-5]
  players: [leon, grulla, dragon, fenix]
  settlements: { 1: { owner: leon }, 5: { owner: grulla } }
  falcons: { 2: leon, 3: fenix, 4: dragon }
  turns:
    - letters: { from: leon, to: grulla, by: pigeon, route: 1-2-3-4-5, text: secreto }
      expect:
        reads: { fenix: [secreto], dragon: [], grulla: [], leon: [] }
        told: { master: { code: letterEnded, end: falcon } }
        untold: { leon: { code: letterEnded }, grulla: { code: letterEnded } }

- name: a falcon hunts at either end of a route too
  rulings: [R36]
  roads: [1-2]
  players: [leon, grulla, dragon]
  settlements: { 1: { owner: leon }, 2: { owner: grulla } }
  falcons: { 1: dragon }
  turns:
    - letters:
        - { from: leon, to: grulla, by: pigeon, route: 1-2, text: ida }
        - { from: grulla, to: leon, by: pigeon, route: 2-1, text: vuelta }
      expect: { reads: { dragon: [ida, vuelta], leon: [], grulla: [] } }

- name: a checkpoint keeps a messenger and cannot touch a pigeon
  rulings: [R22, R36]
  roads: [1-2-3]
  players: [leon, grulla, dragon]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  troops: { dm1: { owner: dragon, station: 2 } }
  turns:
    - orders: { dm1: [{ checkpoint: [grulla] }] }
      letters:
        - { from: leon, to: grulla, by: messenger, route: 1-2-3, text: a pie }
        - { from: leon, to: grulla, by: pigeon, route: 1-2-3, text: volando }
        - { from: grulla, to: leon, by: messenger, route: 3-2-1, text: con permiso }
      expect: { reads: { dragon: [a pie], grulla: [volando], leon: [con permiso] } }

- name: a siege keeps messengers though its ring is open, and a mere troop does not
  rulings: [R22, R36]
  roads: [1-2-3-4-5]
  players: [leon, grulla, dragon, fenix]
  settlements: { 1: { owner: leon }, 4: { owner: grulla } }
  troops:
    fi1: { owner: fenix, station: 2 }
    dm1: { owner: dragon, station: 3 }
  turns:
    - orders: { dm1: [{ siege: 4 }] }
      letters: { from: leon, to: grulla, by: messenger, route: 1-2-3-4, text: socorro }
      expect: { reads: { dragon: [socorro], fenix: [], grulla: [] } }

- name: a checkpoint destroyed this turn stops no messenger
  rulings: [R21, R36]
  roads: [1-2-3]
  players: [leon, grulla, dragon]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  troops:
    la1: { owner: leon, station: 1, at: 9 }
    dm1: { owner: dragon, station: 2 }
  turns:
    - orders: { dm1: [{ checkpoint: [] }], la1: [{ move: 1-2 }, { attack: dragon }] }
      letters: { from: leon, to: grulla, by: messenger, route: 1-2-3, text: vía libre }
      expect: { reads: { grulla: [vía libre], dragon: [] } }

- name: a messenger takes ship and a pigeon cannot cross the sea
  rulings: [R36]
  roads: [1-2]
  sea: [2-3-4]
  players: [leon, mantis]
  settlements: { 1: { owner: leon }, 4: { owner: mantis } }
  turns:
    - letters:
        - { from: leon, to: mantis, by: messenger, route: 1-2-3-4, text: en barco }
        - { from: leon, to: mantis, by: pigeon, route: 1-2-3-4, text: volando }
      expect: { reads: { mantis: [en barco] }, findings: { leon: [pigeonOverSea] } }

- name: a snowstorm kills pigeons for two turns, and nobody reads them
  rulings: [R36, R46]
  roads: [1-2-3]
  players: [leon, grulla, dragon]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  personalities: { dm1: { owner: dragon, station: 9 } }
  cards: { dragon: [Tormenta de nieve] }
  turns:
    - orders: { dm1: [{ play: Tormenta de nieve, detail: 2 }] }
      letters: &both
        - { from: leon, to: grulla, by: pigeon, route: 1-2-3, text: volando }
        - { from: leon, to: grulla, by: messenger, route: 1-2-3, text: a pie }
      expect: { reads: { grulla: [a pie], dragon: [] } }
    - { letters: *both, expect: { reads: { grulla: [a pie] } } }
    - { letters: *both, expect: { reads: { grulla: [volando, a pie] } } }

- name: a sea storm sinks only the messengers who sail
  rulings: [R36]
  roads: [1-2-3]
  sea: [2-4]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 3: { owner: grulla }, 4: { owner: grulla } }
  storms: { 2: seaStorm }
  turns:
    - letters:
        - { from: leon, to: grulla, by: messenger, route: 1-2-4, text: por mar }
        - { from: leon, to: grulla, by: messenger, route: 1-2-3, text: por la costa }
      expect: { reads: { grulla: [por la costa] } }

- name: a personality carries a letter at its own pace, and shows it at no checkpoint
  rulings: [R36, R48]
  roads: [1-2-3]
  players: [leon, grulla, dragon]
  settlements: { 3: { owner: grulla } }
  troops: { dm1: { owner: dragon, station: 2 } }
  personalities: { la1: { owner: leon, station: 1 } }
  turns:
    - orders: { dm1: [{ checkpoint: [] }], la1: [{ move: 1-2-3 }] }
      letters: { from: leon, to: grulla, by: personality, route: la1, text: en mano }
      expect: { units: { la1: { station: 2 } }, reads: { grulla: [], dragon: [] } }
    - orders: { dm1: [lift], la1: [{ move: 2-3 }] }
      expect: { reads: { grulla: [en mano], dragon: [] } }

- name: a letter is lost with a carrier who is captured
  rulings: [R36, R42]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 2: { owner: grulla } }
  personalities:
    la1: { owner: leon, station: 1 }
    gd1: { owner: grulla, station: 2, at: 9 }
  turns:
    - letters: { from: leon, to: grulla, by: personality, route: la1, text: en mano }
    - orders: { la1: [{ move: 1-2 }], gd1: [{ duel: la1, kind: iaijutsu }] }
      decisions: [[fate, la1, captura]]
      expect: { reads: { grulla: [] }, told: { master: { code: letterEnded, end: carrierLost } } }

- name: an object goes with a messenger, to whoever gets the letter
  rulings: [R36, R46]
  roads: [1-2-3, 1-4-3]
  players: [leon, grulla, dragon]
  settlements: { 1: { owner: leon }, 3: { owner: grulla } }
  troops: { dm1: { owner: dragon, station: 2 } }
  cards: { leon: [Arco de laca, Abanico de hierro] }
  turns:
    - orders: { dm1: [{ checkpoint: [] }] }
      letters:
        - { from: leon, to: grulla, by: messenger, route: 1-2-3, text: a, gift: Arco de laca }
        - { from: leon, to: grulla, by: messenger, route: 1-4-3, text: b, gift: Abanico de hierro }
      expect: { cards: { leon: [], dragon: [Arco de laca], grulla: [Abanico de hierro] } }

- name: a pigeon carries no gift, and a messenger only an object
  rulings: [R36, R46]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 2: { owner: grulla } }
  cards: { leon: [Arco de laca, Veta de plata] }
  turns:
    - letters:
        - { from: leon, to: grulla, by: pigeon, route: 1-2, text: a, gift: Arco de laca }
        - { from: leon, to: grulla, by: messenger, route: 1-2, text: b, gift: Veta de plata }
      expect: { findings: { leon: [pigeonCarriesNothing, onlyObjectsTravel] }, cards: { grulla: [] } }

- name: a letter with an address in it is not sent
  rulings: [R36]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 2: { owner: grulla } }
  turns:
    - letters: { from: leon, to: grulla, by: pigeon, route: 1-2, text: escribe a akodo@example.org }
      expect: { reads: { grulla: [] }, findings: { leon: [addressInText] } }

- name: a letter bears its sender's seal
  rulings: [R36]
  roads: [1-2]
  players: [leon, grulla]
  settlements: { 1: { owner: leon }, 2: { owner: grulla } }
  turns:
    - court: { leon: [{ seal: Una garra de oro }] }
    - letters: { from: leon, to: grulla, by: pigeon, route: 1-2, text: hola }
      expect: { told: { grulla: { code: letterRead, seal: Una garra de oro } } }

- name: an audience is asked of the master, and not of the other player
  rulings: [R48]
  players: [leon, grulla]
  turns:
    - court: { leon: [{ audience: grulla, detail: el martes }] }
      decisions: [[answer, leon/audiencia/grulla, concedida]]
      expect:
        told: { leon: { code: question, topic: audience, answer: concedida } }
        untold: { grulla: { code: question } }
