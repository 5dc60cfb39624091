title: A group cannot enter a stronghold that two others occupy, though each of those two may
cites:
  - movement.stronghold-limit: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
    refused: movement.stronghold-limit
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tsimpo@11}
  - harkonnen move: {forces: 1, from: tsimpo@11, to: carthag}
  - expect:
      public: {board.carthag: {emperor: 1, harkonnen: 11, atreides: 0}}
