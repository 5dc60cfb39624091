title: A card in the cache cannot be played
cites:
  - richese.cache.contents: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ornithopter: one-group
    refused: richese.cache.contents
  - richese juice-of-sapho: {mode: last, scope: shipment}
    refused: richese.cache.contents
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: ein-calimar, weapon: mirror-weapon}
    refused: richese.cache.contents
