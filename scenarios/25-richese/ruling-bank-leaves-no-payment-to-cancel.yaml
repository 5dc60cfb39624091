title: Under bank and always-richese the Emperor has no payment from Richese for a Karama to cancel
cites:
  - richese.special-karama: choam-richese p4
  - richese.cache.payment: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14}
  rulings: {richese-special-karama-payee: bank, richese-ally-contribution: always-richese}
  deal:
    hands: {richese: [karama], fremen: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: bidding
  - richese permit: {spice: 2}
branches:
  the special purchase:
    - richese special-karama: {buy: ornithopter}
    - fremen karama: {cancel: card-payment}
      refused: [karama.cancel, karama.immune.victory]
  help for the emperor:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - emperor bid: {spice: 5, ally: 2}
    - fremen pass
    - richese pass
    - fremen karama: {cancel: card-payment}
      refused: [karama.cancel, karama.immune.unlisted]
    - expect:
        emperor: {spice: 7}
        richese: {spice: 8}
  richese's own bid still pays the emperor:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - richese bid: 1
    - emperor pass
    - fremen pass
    - expect:
        emperor: {spice: 11}
