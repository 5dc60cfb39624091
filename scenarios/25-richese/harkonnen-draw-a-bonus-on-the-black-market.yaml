title: The Harkonnen draw their extra card when they buy on the Black Market
cites:
  - richese.cache.harkonnen-bonus: choam-richese p11
start:
  game: advanced
  factions: {harkonnen: 8, richese: 11}
  deal:
    hands: {harkonnen: [kulon, baliset], richese: [lasgun]}
    treachery: [shield]
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: silent}
  - harkonnen bid: 1
  - richese pass
  - expect:
      harkonnen: {hand: [kulon, baliset, lasgun, shield]}
