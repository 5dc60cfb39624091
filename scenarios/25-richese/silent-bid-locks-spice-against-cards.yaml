title: The spice behind a Silent bid pays for neither the Nullentropy Box nor Richese's special Karama, though spare spice does
cites:
  - richese.silent.funds-locked
start:
  game: advanced
  factions: {emperor: 8, richese: 11, choam: 14}
  deal:
    hands: {richese: [karama], choam: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1  # the Emperor has 9 spice and Richese 6
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
branches:
  the box:
    - emperor bid: 8
    - emperor nullentropy-box:
      refused: richese.silent.funds-locked
  the box, from spare spice:
    - emperor bid: 7
    - emperor nullentropy-box
    - emperor take-card: kulon
    - expect:
        emperor: {spice: 7}
  the special karama:
    - richese bid: 4
    - richese special-karama: {buy: ornithopter}
      refused: richese.silent.funds-locked
  the special karama, from spare spice:
    - richese bid: 3
    - richese special-karama: {buy: ornithopter}
    - expect:
        richese: {spice: 3, hand: [ornithopter]}
