title: A card in the cache cannot be played by Richese, and a rival simply does not hold it
cites:
  - richese.cache.contents: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ornithopter: two-groups
    refused: [ornithopter.two-groups, ornithopter.three-territories]
    without: [richese.cache.contents]
  - emperor done
  - richese ornithopter: two-groups
    refused: richese.cache.contents
