title: CHOAM sells duplicates for 3 spice each, but keeps at least one
cites:
  - choam.sell-duplicates: choam-richese p7
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
branches:
  one of three:
    - choam sell: [shield]
    - expect:
        choam: {spice: 9, hand: [shield, shield, baliset, kulon]}
        public: {discards: {treachery: shield, size: 1}}
        emperor: {spice: 14}
  two of three:
    - choam sell: [shield, shield]
    - expect:
        choam: {spice: 12, hand: [shield, baliset, kulon]}
        public: {discards.size: 2}
  not all three:
    - choam sell: [shield, shield, shield]
      refused: choam.sell-duplicates
  not the last one afterwards:
    - choam sell: [shield, shield]
    - choam sell: [shield]
      refused: [choam.sell-duplicates, choam.duplicates-exact]
  at the end of a later phase:
    - until: collection
    - choam sell: [shield]
    - expect:
        choam: {spice: 9}
        public: {phase: mentat}
