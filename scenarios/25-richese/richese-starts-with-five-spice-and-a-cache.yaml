title: Richese begins with 5 spice, twenty reserves, five leaders and a private cache of ten cards
cites:
  - richese.setup: choam-richese p5
  - richese.leaders: choam-richese p3
  - richese.cache.contents: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [snooper]}
steps:
  - until: storm
  - expect:
      richese: {spice: 5, reserves: 20, tanks: 0, hand: [snooper], no-field: none, leaders: [ein-calimar, lady-helena, flinto-kinnis, haloa-rund, talis-balt]}
      emperor: {factions.richese.cache: hidden}
  - expect:
      richese: {cache: [distrans, juice-of-sapho, karama, mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug, stone-burner]}
