title: Richese may win its own Black Market card in silence, and with no Emperor pays the bank
cites:
  - richese.black-market.self-bid
start:
  game: advanced
  factions: {guild: 8, richese: 11, atreides: 14, fremen: 17}
  deal:
    hands: {richese: [lasgun]}
branches:
  it wins:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - richese bid: 3
    - guild bid: 2
    - atreides pass
    - fremen pass
    - expect:
        richese: {spice: 2, hand: [lasgun]}
        guild: {spice: 5}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}
  with a full hand in once around:
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {turn: 2, prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - guild bid: 1
    - fremen pass
    - atreides pass
    - richese bid: 2
    - expect:
        richese: {spice: 0, hand-size: 4}
  it is outbid:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: normal}
    - guild pass
    - richese bid: 2
    - atreides bid: 3
    - fremen pass
    - guild pass
    - richese pass
    - expect:
        richese: {spice: 8, hand: []}
        atreides: {spice: 7}
