title: Only Richese offers on the Black Market, once, before anything else in Bidding
cites:
  - richese.black-market.offer: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [lasgun]}
steps:
  - until: {prompt: black-market}
  - emperor black-market: {card: kulon, method: silent}
    refused: richese.black-market.offer
branches:
  too late:
    - richese cache-auction: last
    - richese black-market: {card: lasgun, method: silent}
      refused: richese.black-market.offer
  a second time:
    - richese black-market: {card: lasgun, method: silent}
    - emperor pass
    - richese pass
    - atreides pass
    - richese black-market: {card: lasgun, method: silent}
      refused: richese.black-market.offer
