title: A rival pays Richese for a cache card, and Richese pays the Emperor
cites:
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
branches:
  the atreides buy:
    - atreides bid: 3
    - emperor pass
    - richese pass
    - expect:
        atreides: {spice: 7, hand: [baliset, distrans]}
        richese: {spice: 8}
        emperor: {spice: 10}
  the emperor buys:
    - emperor bid: 3
    - atreides pass
    - richese pass
    - expect:
        emperor: {spice: 7, hand: [kulon, distrans]}
        richese: {spice: 8}
  richese buys:
    - richese bid: 3
    - emperor pass
    - atreides pass
    - expect:
        richese: {spice: 2, hand: [snooper, distrans]}
        emperor: {spice: 13}
