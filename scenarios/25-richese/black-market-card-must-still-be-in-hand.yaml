title: A card that the Harkonnen take as Richese offers it on the Black Market is not auctioned
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, richese: 11, emperor: 14}
  deal:
    hands: {harkonnen: [karama, kulon], richese: [lasgun]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: silent}
  - until: {prompt: cancel-richese-black-market}
  - harkonnen special-karama: {take: 1, from: richese}
  - harkonnen return-cards: [kulon]
  - expect:
      public: {auction: none, prompt.name: cache-auction}
      harkonnen: {hand: [lasgun]}
      richese: {hand: [kulon]}
