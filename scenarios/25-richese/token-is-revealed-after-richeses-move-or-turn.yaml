title: Richese may reveal its token after moving it, or in a rival's turn, and beside an enemy
cites:
  - richese.no-field.reveal-voluntary: revised-2.3 p34
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: imperial-basin@10}
  - richese move: {no-field: true, from: imperial-basin, to: arrakeen}
branches:
  after its move:
    - richese reveal-no-field
    - expect:
        richese: {board.arrakeen.richese: 5, reserves: 15, spice: 3}
  in a rival's turn:
    - richese done
    - richese reveal-no-field
    - expect:
        richese: {board.arrakeen.richese: 5, reserves: 15, spice: 3}
