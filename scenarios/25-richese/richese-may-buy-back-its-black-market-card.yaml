title: Richese may win its own Black Market card even with a full hand, pays the Emperor, and the card counts as sold
cites:
  - richese.black-market.self-bid
start:
  game: advanced
  factions: {richese: 8, emperor: 11, atreides: 14, fremen: 17}
  deal:
    hands: {richese: [lasgun]}
    treachery: [shield, snooper, hajr]
steps:
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1  # 5 - 3 = 2 spice; the Emperor has 13
  - until: {turn: 2, phase: bidding}
  - richese black-market: {card: lasgun, method: normal}
  - richese bid: 2
  - emperor pass
  - atreides pass
  - fremen pass
  - expect:
      richese: {hand: [lasgun, shield, snooper, hajr], spice: 0}
      emperor: {spice: 15}
  - richese cache-auction: last
  - expect:
      public: {auction.remaining: 0}  # 3 bidders, less 2, less the card on offer
