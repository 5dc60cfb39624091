title: Under unordered the Bene Gesserit claim out of storm order, and a cancelled claim is not made again
cites:
  - bene-gesserit.charity: rulebook p18
  - karama.cancel.charity: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  rulings: {charity-order: unordered}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {prompt: charity}
  - bene-gesserit claim-charity
branches:
  it is paid:
    - expect:
        bene-gesserit: {spice: 7}
        public: {factions.bene-gesserit.shown-spice: none}
  it is cancelled:
    - emperor karama: {cancel: charity}
    - bene-gesserit claim-charity:
      refused: [charity.once, charity-order.no-reopening]
    - expect:
        bene-gesserit: {spice: 5}
