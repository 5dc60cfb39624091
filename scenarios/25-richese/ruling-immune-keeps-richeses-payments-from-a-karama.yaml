title: Under immune no Karama denies the Emperor the price of Richese's special purchase, or its help with a cache card
cites:
  - richese.special-karama: choam-richese p4
  - richese.cache.ally-contribution: revised-2.3 p34
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14}
  rulings: {richese-payments-cancel: immune}
  deal:
    hands: {richese: [karama], fremen: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: fremen
  - fremen ally: richese
  - until: {turn: 2, phase: bidding}
  - richese permit: {spice: 2}
branches:
  the special purchase:
    - richese special-karama: {buy: ornithopter}
    - fremen karama: {cancel: card-payment}
      refused: karama.immune.victory
    - expect:
        emperor: {spice: 13}
  help with a cache card:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - fremen bid: {spice: 5, ally: 2}
    - emperor pass
    - richese pass
    - fremen karama: {cancel: card-payment}
      refused: karama.immune.unlisted
    - expect:
        emperor: {spice: 12}
