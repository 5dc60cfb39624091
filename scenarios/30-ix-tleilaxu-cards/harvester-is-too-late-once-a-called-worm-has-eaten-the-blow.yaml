title: Harvester cannot double a blow that the Fremen's called worm has eaten
cites:
  - harvester.effect
start:
  game: advanced
  factions: {fremen: 8, atreides: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {fremen: [karama], atreides: [harvester]}
    spice: [broken-land, red-chasm, the-great-flat]
steps:
  - until: {turn: 2, prompt: harvester}
  - fremen special-karama: {worm: the-great-flat}
  - atreides harvester:
    refused: harvester.effect
  - expect: {public: {board.the-great-flat.spice: 0}}
