title: Distrans is refused during a Silent or Black Market auction, and during a bid between others
cites:
  - distrans.timing: choam-richese p5
start:
  game: advanced
  factions: {guild: 8, richese: 11, emperor: 14}
  deal:
    hands: {emperor: [lasgun], richese: [shield]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
branches:
  silent:
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: karama, method: silent}
    - emperor distrans: {card: lasgun, to: guild}
      refused: distrans.timing
  the black market:
    - until: {turn: 2, prompt: black-market}
    - richese black-market: {card: shield, method: normal}
    - guild bid: 1
    - emperor distrans: {card: lasgun, to: guild}
      refused: distrans.timing
  before the holder has bid:
    - until: {turn: 2, prompt: bid, faction: guild}
    - guild bid: 1
    - emperor distrans: {card: lasgun, to: richese}
      refused: distrans.timing
  before the announcement:
    - until: {turn: 2, prompt: cache-auction}
    - emperor distrans: {card: lasgun, to: guild}
    - expect:
        guild: {hand-size: 2}
