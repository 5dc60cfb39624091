title: The Harkonnen draw their extra card when they buy from the cache
cites:
  - richese.cache.harkonnen-bonus: choam-richese p11
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, richese: 11}
  deal:
    hands: {harkonnen: [kulon, baliset]}
    treachery: [shield, shield]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - harkonnen bid: 1
  - richese pass
  - expect:
      harkonnen: {hand: [kulon, baliset, distrans, shield], spice: 9}
      richese: {spice: 6}
