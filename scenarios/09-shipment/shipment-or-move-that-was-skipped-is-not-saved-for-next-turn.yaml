title: A shipment or a move that was skipped is not saved for the next turn
cites:
  - shipment.one: rulebook p9
  - movement.one-group: rulebook p9
  - shipment.turn-order: rulebook p9
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
steps:
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
    refused: shipment.one
  - harkonnen move: {forces: 1, from: carthag, to: polar-sink}
  - harkonnen move: {forces: 1, from: carthag, to: polar-sink}
    refused: movement.one-group
