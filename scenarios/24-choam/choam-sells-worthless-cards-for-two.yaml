title: CHOAM sells worthless cards for 2 spice each, at the end of a phase
cites:
  - choam.sell-worthless: choam-richese p7
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
branches:
  one:
    - choam sell: [kulon]
    - expect:
        choam: {spice: 8, hand: [shield, shield, shield, baliset]}
        public: {discards: {treachery: kulon, size: 1}}
  both, with a duplicate:
    - choam sell: [kulon, baliset, shield]
    - expect:
        choam: {spice: 13, hand: [shield, shield]}  # 6 + 2 + 2 + 3
  not in the middle of a phase:
    - until: {phase: shipment, faction: choam}
    - choam sell: [kulon]
      refused: choam.sell-worthless
  not another faction:
    - emperor sell: [jubba-cloak]
      refused: choam.sell-worthless
  not a card that it lacks:
    - choam sell: [la-la-la]
      refused: choam.sell-worthless
