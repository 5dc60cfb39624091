title: Richese sells a card from its hand face down, seen by the Atreides alone, and the row is shorter by one more
cites:
  - richese.black-market.offer: choam-richese p6
  - richese.black-market.face-down: choam-richese p6
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14, fremen: 17}
  deal:
    hands: {emperor: [kulon], richese: [lasgun]}
steps:
  - until: bidding
  - richese black-market: {card: shield, method: normal}
    refused: richese.black-market.offer
  - richese black-market: {card: distrans, method: normal}
    refused: richese.black-market.offer
  - richese black-market: {card: lasgun, method: normal}
  - expect:
      public: {prompt.name: bid, prompt.factions: [emperor], auction.card: hidden}
      emperor: {auction.card: hidden}
      atreides: {auction.card: lasgun}
      richese: {auction.card: lasgun}
  - emperor bid: 3
  - richese pass
  - atreides pass
  - fremen pass
  - expect:
      emperor: {hand: [kulon, lasgun], spice: 7}
      richese: {hand: [], spice: 8}
      public: {prompt.name: cache-auction, prompt.factions: [richese]}
  - richese cache-auction: last
  - expect:
      public: {auction.remaining: 1}  # 4 bidders, less 2, less the card on offer
