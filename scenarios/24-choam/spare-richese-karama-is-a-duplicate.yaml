title: The Karama from Richese's cache is a duplicate of one from the deck
cites:
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [karama]
  - expect:
      choam: {hand: [karama], spice: 10}  # 2 + 6 - 1 + 3
