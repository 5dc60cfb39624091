title: The Basic game refuses an ill-timed Basic action for its time, not as an Advanced one
cites:
  - shipment.turn-order: rulebook p9
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - emperor ship: {forces: 1, to: carthag}
    refused: shipment.turn-order
    without: game.mode
