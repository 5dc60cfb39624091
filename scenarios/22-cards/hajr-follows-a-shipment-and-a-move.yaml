title: Hajr gives a second move after a shipment and a move, but no second shipment, and a city that was left gives it no ornithopters
cites:
  - card.hajr: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [hajr]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - emperor move: {forces: 3, from: arrakeen, to: polar-sink}
  - emperor hajr
  - emperor ship: {forces: 1, to: arrakeen}
    refused: shipment.one
  - emperor move: {forces: 3, from: polar-sink, to: carthag}
    refused: movement.on-foot
  - emperor move: {forces: 3, from: polar-sink, to: arsunt@11}
  - expect:
      emperor: {board.arsunt.emperor: 3, hand: []}
