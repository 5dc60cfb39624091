title: With a city and Kulon, CHOAM moves four territories
cites:
  - choam.worthless.kulon: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: carthag}
  - choam move: {forces: 1, from: carthag, to: habbanya-ridge-flat@17}
    refused: movement.ornithopters
  - choam kulon
  - choam move: {forces: 1, from: carthag, to: habbanya-sietch}
    refused: [choam.worthless.kulon, movement.ornithopters]
  - choam move: {forces: 1, from: carthag, to: habbanya-ridge-flat@17}  # by Hagga Basin, Wind Pass and False Wall West
  - expect:
      public: {board.habbanya-ridge-flat.choam: 1}
