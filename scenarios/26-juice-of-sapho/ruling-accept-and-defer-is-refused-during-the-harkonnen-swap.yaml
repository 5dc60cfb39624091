title: Under the ruling accept-and-defer the card is refused while the Harkonnen have cards to hand back
cites:
  - juice-of-sapho.clean-boundary
start:
  game: advanced
  factions: {harkonnen: 8, richese: 11, emperor: 14}
  rulings: {sapho-while-pending: accept-and-defer}
  deal:
    hands: {harkonnen: [karama, kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - harkonnen special-karama: {take: 1, from: richese}
  - until: {prompt: return-cards}
  - emperor juice-of-sapho: {mode: first, scope: auction}
    refused: juice-of-sapho.clean-boundary
