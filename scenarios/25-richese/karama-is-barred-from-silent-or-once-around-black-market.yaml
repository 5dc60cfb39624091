title: A Karama is barred from a Silent or Once Around Black Market, and still buys an ordinary card
cites:
  - richese.cache.no-karama: choam-richese p5
  - karama.purchase: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {emperor: [karama], richese: [lasgun]}
    treachery: [shield]
branches:
  silent:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - emperor karama: buy
      refused: richese.cache.no-karama
    - emperor bid: 11
      refused: [richese.cache.no-karama, richese.silent.sealed]
  once around:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - emperor karama: buy
      refused: richese.cache.no-karama
    - emperor bid: {spice: 1, karama: true}
      refused: richese.cache.no-karama
    - emperor pass
    - guild pass
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - emperor karama: buy
    - expect:
        emperor: {hand: [shield], spice: 10}
