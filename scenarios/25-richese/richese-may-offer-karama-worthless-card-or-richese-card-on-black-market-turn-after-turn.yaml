title: Richese may offer a Karama, a worthless card or a Richese card on the Black Market, turn after turn
cites:
  - richese.black-market.offer: choam-richese p6
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {guild: 8, richese: 11, choam: 14}
  deal:
    hands: {richese: [karama]}
    treachery: [kulon]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {turn: 2, prompt: black-market}
  - richese black-market: {card: karama, method: silent}
  - choam bid: 2
  - guild pass
  - richese pass
  - expect:
      richese: {spice: 6, hand: [distrans, kulon]}
  - until: {turn: 3, prompt: black-market}
  - richese black-market: {card: kulon, method: once-around, direction: clockwise}
  - guild bid: 2
  - choam pass
  - richese pass
  - expect:
      richese: {spice: 8, hand: [distrans]}
  - until: {turn: 4, prompt: black-market}
  - richese black-market: {card: distrans, method: normal}
  - guild bid: 3
  - richese pass
  - choam pass
  - expect:
      richese: {spice: 11, hand: []}
      guild: {hand-size: 3}
