title: The Emperor, last in storm order, buys Juice of Sapho from the cache in a game with the Ixians
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: advanced
  factions: {ixians: 8, richese: 11, emperor: 14}
  deal:
    hands: {ixians: [karama], emperor: [kulon]}
    spice: [any, any, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {prompt: offer}
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - ixians pass
  - richese pass
  - expect:
      emperor: {hand: [kulon, juice-of-sapho], order: [ixians, richese, emperor]}
