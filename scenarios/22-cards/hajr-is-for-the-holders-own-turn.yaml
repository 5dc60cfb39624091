title: Hajr is played by its holder, in its own turn
cites:
  - card.hajr: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [shield], guild: [hajr]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
  - emperor hajr:
    refused: [card.hajr, card.discard-after-use]
  - guild hajr:
    refused: [card.hajr, shipment.turn-order]
