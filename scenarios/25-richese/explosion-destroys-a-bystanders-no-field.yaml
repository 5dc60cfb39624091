title: An explosion in its territory reveals a token, whose forces are lost
cites:
  - richese.no-field.explosion: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [lasgun], atreides: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: old-gap@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: old-gap, against: atreides}
  - emperor plan: {leader: bashar, weapon: lasgun}
  - atreides plan: {leader: duncan-idaho, defense: shield}
  - expect:
      public: {factions.richese: {tanks: 3, reserves: 17, no-field: none}, phase: collection}
