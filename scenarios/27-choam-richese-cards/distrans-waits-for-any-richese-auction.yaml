title: Distrans is refused from the opening of a Silent, Once Around or Black Market auction, and allowed afterwards
cites:
  - distrans.timing: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {emperor: [kulon], richese: [lasgun], guild: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
branches:
  silent:
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - until: {prompt: bid}
    - emperor distrans: {card: kulon, to: guild}
      refused: distrans.timing
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: revival
    - emperor distrans: {card: kulon, to: guild}
    - expect:
        guild: {hand: [shield, ornithopter, kulon]}
  once around:
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: once-around, direction: clockwise}
    - until: {prompt: bid}
    - emperor distrans: {card: kulon, to: guild}
      refused: distrans.timing
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: revival
    - emperor distrans: {card: kulon, to: guild}
    - expect:
        guild: {hand: [shield, ornithopter, kulon]}
  the black market:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: bid}
    - emperor distrans: {card: kulon, to: guild}
      refused: distrans.timing
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: revival
    - emperor distrans: {card: kulon, to: guild}
    - expect:
        guild: {hand: [shield, lasgun, kulon]}
