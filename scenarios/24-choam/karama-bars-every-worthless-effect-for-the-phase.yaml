title: A Karama against one worthless effect bars them all for the phase, and the cards stay in hand
cites:
  - choam.karama.treachery: choam-richese p12
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}  # 6 - 2 = 4 spice
  - choam baliset: {against: atreides, in: imperial-basin}
  - atreides karama: {cancel: choam-treachery}
  - expect:
      choam: {spice: 4, hand: [shield, shield, shield, baliset, kulon]}
branches:
  neither effect can be used:
    - choam baliset: {against: atreides, in: imperial-basin}
      refused: choam.karama.treachery
    - choam kulon:
      refused: choam.karama.treachery
    - choam done
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.atreides: 1}
  the card can still be sold:
    - until: {phase: shipment, prompt: phase-end}
    - choam sell: [baliset]
    - expect:
        choam: {spice: 6}
  the effects return next turn:
    - until: {turn: 2, phase: shipment, faction: choam}
    - choam kulon
    - choam move: {forces: 1, from: imperial-basin, to: hagga-basin@13}
    - expect:
        public: {board.hagga-basin.choam: 1}
