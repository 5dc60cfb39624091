title: A waiting Black Market offer is withdrawn when the Harkonnen take the card, and Bidding goes on
cites:
  - game.declared-action
start:
  game: advanced
  factions: {richese: 8, harkonnen: 11}
  deal:
    hands: {richese: [kulon], harkonnen: [karama, shield]}
steps:
  - until: {prompt: black-market}
  - richese black-market: {card: kulon, method: silent}
  - until: {prompt: cancel-richese-black-market}
  - harkonnen special-karama: {take: 1, from: richese}
  - harkonnen return-cards: [shield]
  - until: {prompt: cache-auction}
    applies: [game.declared-action]
  - expect:
      richese: {hand: [shield], spice: 5}
      harkonnen: {hand: [kulon]}
