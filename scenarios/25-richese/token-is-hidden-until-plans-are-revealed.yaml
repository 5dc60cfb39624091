title: A No-Field token stays hidden until both plans are revealed
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: ein-calimar}
  - expect: {atreides: {factions.richese.no-field.value: hidden}}
