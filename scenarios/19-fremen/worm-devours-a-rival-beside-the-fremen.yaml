title: A worm devours a rival that shares the territory with the Fremen
cites:
  - fremen.worm-immunity: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [weather-control]}
    spice: [south-mesa, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: forces
  - fremen place: {false-wall-south@4: 10}
  # The storm, in sector 5, keeps the two apart.
  - until: storm
  - fremen dial: 4
  - emperor dial: 0
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 3, from: false-wall-south@4, to: south-mesa@4}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: south-mesa@6}
  - until: {turn: 2, prompt: storm-cards}
  - emperor weather-control: 0
  - until: {prompt: nexus}
  - expect:
      public: {board.south-mesa: {fremen: 3, emperor: 0}, factions.emperor.tanks: 2, factions.fremen.tanks: 0}
