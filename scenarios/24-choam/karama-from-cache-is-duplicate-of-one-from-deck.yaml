title: The Karama from the cache is a duplicate of one from the deck
cites:
  - choam.duplicates-exact: choam-richese p10
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11}
  deal:
    hands: {choam: [karama]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [karama]
  - expect:
      choam: {spice: 8, hand: [karama]}
