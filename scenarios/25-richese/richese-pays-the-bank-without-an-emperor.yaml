title: With no Emperor, Richese's own winning bid goes to the bank
cites:
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - richese bid: 2
  - atreides pass
  - expect:
      richese: {spice: 3, hand: [snooper, distrans]}
      atreides: {spice: 10}
