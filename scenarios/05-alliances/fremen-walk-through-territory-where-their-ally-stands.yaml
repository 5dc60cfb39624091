title: The Fremen walk through a territory where their ally stands
cites:
  - alliance.pass-through: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: plastic-basin@14}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 4, from: sietch-tabr, to: the-great-flat}
  - until: mentat
  - expect:
      public: {board.the-great-flat.fremen: 4, board.plastic-basin.emperor: 1}
      fremen: {tanks: 0}
      emperor: {tanks: 0}
