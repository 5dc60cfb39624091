title: The bar on Karama ends with Richese's auction, and the next ordinary card is paid to the Emperor as usual
cites:
  - richese.cache.payment: choam-richese p5
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, richese: 11, emperor: 14}
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun, shield]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - guild bid: 1
  - richese pass
  - emperor pass
  - guild karama: buy
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: revival
  - expect:
      guild: {hand: [distrans, lasgun, shield], spice: 3}
      richese: {spice: 6}
      emperor: {spice: 11}
