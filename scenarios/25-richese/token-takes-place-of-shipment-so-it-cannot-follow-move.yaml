title: A token takes the place of the shipment, so it cannot follow a move
cites:
  - richese.no-field.ship: revised-2.3 p34
  - shipment.turn-order: rulebook p9
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: carthag}
  - until: {turn: 2, phase: shipment, faction: richese}
branches:
  after a move:
    - richese move: {forces: 1, from: carthag, to: arrakeen}
    - richese ship: {no-field: 3, to: carthag}
      refused: shipment.turn-order
  before a move:
    - richese ship: {no-field: 3, to: sietch-tabr}
    - richese move: {forces: 1, from: carthag, to: arrakeen}
    - expect:
        richese: {no-field.at: sietch-tabr, board.arrakeen.richese: 1}
