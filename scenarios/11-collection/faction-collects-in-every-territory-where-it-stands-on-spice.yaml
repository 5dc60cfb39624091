title: A faction collects in every territory where it stands on spice, in the last turn too
cites:
  - collection.rate: rulebook p11
  - collection.remainder: rulebook p11
  - collection.same-sector: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  turns: 2
  deal:
    spice: [the-great-flat, funeral-plain]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 2, from: sietch-tabr, to: plastic-basin@14}
  - until: {turn: 2, phase: shipment, faction: fremen}
branches:
  two territories:
    - fremen ship: {forces: 3, to: the-great-flat}
    - fremen move: {forces: 2, from: plastic-basin@14, to: funeral-plain}
    - until: game-over
    - expect:
        public: {board.the-great-flat.spice: 4, board.funeral-plain.spice: 2}
        fremen: {spice: 13}
        emperor: {spice: 10}
  a crowd on one of them:
    - fremen ship: {forces: 7, to: funeral-plain}
    - until: game-over
    - expect:
        public: {board.the-great-flat.spice: 10, board.funeral-plain.spice: 0, board.funeral-plain.fremen: 7}
        fremen: {spice: 9}
  two factions, each on its own:
    - fremen ship: {forces: 1, to: the-great-flat}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: funeral-plain}
    - until: game-over
    - expect:
        public: {board.the-great-flat.spice: 8, board.funeral-plain.spice: 2}
        fremen: {spice: 5}
        emperor: {spice: 10}
