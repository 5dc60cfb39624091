title: The storm sweeps spice that has lain for turns, in the last turn too, and pays nobody for it
cites:
  - storm.removes-spice: rulebook p7
start:
  game: basic
  factions: {emperor: 8, fremen: 11}
  turns: 4
  deal:
    spice: [red-chasm, south-mesa, the-minor-erg]
steps:
  - until: {turn: 3, phase: charity}
  - expect:
      public: {storm: 5, board.red-chasm.spice: 8, board.south-mesa.spice: 0, board.the-minor-erg.spice: 8}
  - until: {turn: 4, prompt: dial}
  - emperor dial: 1
  - fremen dial: 2
  - expect:
      public: {board.red-chasm.spice: 0, board.the-minor-erg.spice: 0}
      emperor: {spice: 10}
      fremen: {spice: 3}
