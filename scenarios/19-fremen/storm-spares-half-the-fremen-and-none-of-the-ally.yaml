title: The storm halves the Fremen whether it passes or halts, and gives their ally neither that mercy nor a sight of its card
cites:
  - fremen.storm-losses: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 17}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
    storm: [1, 3]
steps:
  - until: storm
  - fremen dial: 12
  - guild dial: 0  # sector 13, then 14, then 17
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 7, to: the-great-flat}
  - fremen move: {forces: 4, from: the-great-flat, to: wind-pass@17}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: the-greater-flat}
  - expect:
      fremen: {next-storm: 3}
      emperor: {next-storm: hidden}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {board.the-great-flat.fremen: 1, board.wind-pass.fremen: 2, board.the-greater-flat.emperor: 0}
