title: A Karama stops the sale of one card for that phase, and no other
cites:
  - choam.karama.treachery: choam-richese p12
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
steps:
  - choam sell: [kulon]
  - atreides karama: {cancel: choam-treachery}
  - expect:
      choam: {spice: 6, hand: [shield, shield, shield, baliset, kulon]}
      public: {discards: {treachery: karama, size: 1}}
branches:
  the same card is refused:
    - choam sell: [kulon]
      refused: choam.karama.treachery
  another card is sold:
    - choam sell: [baliset]
    - expect:
        choam: {spice: 8, hand: [shield, shield, shield, kulon]}
  the same card is sold a phase later:
    - until: {phase: revival, prompt: phase-end}
    - choam sell: [kulon]
    - expect:
        choam: {spice: 8, hand: [shield, shield, shield, baliset]}
