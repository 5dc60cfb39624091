title: An unsold Black Market card stays in a full hand, and may be offered again next turn
cites:
  - richese.black-market.unsold: choam-richese p6
start:
  game: advanced
  factions: {richese: 8, emperor: 11, atreides: 14, guild: 17}
  deal:
    hands: {richese: [lasgun]}
    treachery: [shield, kulon, hajr]
steps:
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {turn: 2, prompt: black-market}
  - richese black-market: {card: lasgun, method: normal}
  - richese pass
  - emperor pass
  - atreides pass
  - guild pass
  - richese cache-auction: last
  - expect:
      richese: {hand: [lasgun, shield, kulon, hajr], spice: 2}
      public: {auction.remaining: 1, discards.size: 0}
  - until: {turn: 3, prompt: black-market}
  - richese black-market: {card: lasgun, method: silent}
  - emperor bid: 1
  - richese pass
  - atreides pass
  - guild pass
  - expect:
      richese: {hand: [shield, kulon, hajr], spice: 3}
