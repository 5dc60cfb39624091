title: A Silent pass cannot become a bid, and locked spice pays for no card or gift
cites:
  - richese.silent.funds-locked
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14, choam: 17}
  deal:
    hands: {richese: [karama], choam: [kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - guild bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
branches:
  a pass:
    - emperor pass
    - emperor bid: 1
      refused: richese.silent.funds-locked
  the nullentropy box:
    - guild bid: 4
    - guild nullentropy-box:
      refused: richese.silent.funds-locked
  the special karama:
    - richese bid: 4
    - richese special-karama: {buy: ornithopter}
      refused: richese.silent.funds-locked
  a gift:
    - emperor bid: 8
    - emperor give: 3
      refused: richese.silent.funds-locked
