title: The storm prevents a battle by lying between enemies or on one of them, and in no other way
notes: The open question battle-under-storm concerns only enemies who are both under the storm, so it decides none of these.
cites:
  - battle.storm-separated: rulebook p10
  - battle.in-storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
branches:
  it lies between them:
    - fremen place: {false-wall-west@18: 10}
    - emperor dial: 16
    - fremen dial: 0  # sector 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: battle
    - until: collection
      applies: [battle.storm-separated]
      without: [battle.in-storm, battle-under-storm]
    - expect:
        public: {board.false-wall-west: {emperor: 2, fremen: 10}}
  it covers one of them:
    - fremen place: {false-wall-west@17: 10}
    - emperor dial: 16
    - fremen dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: battle
    - until: collection
      applies: [battle.in-storm]
      without: [battle.storm-separated, battle-under-storm]
    - expect:
        public: {board.false-wall-west: {emperor: 2, fremen: 10}}
  it lies beyond them both:
    - fremen place: {false-wall-west@17: 10}
    - emperor dial: 17
    - fremen dial: 0  # sector 18
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: battle
    - until: {prompt: fight}
      applies: [battle.required]
      without: [battle.storm-separated, battle.in-storm, battle-under-storm]
    - expect:
        public: {prompt.factions: [emperor]}
