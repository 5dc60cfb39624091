title: Under the ruling one-set-or-one-effect a Karama stops the sale of every copy of one card, or one card's effect
cites:
  - choam.karama.treachery: choam-richese p12
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
rulings: {choam-karama-scope: one-set-or-one-effect}
branches:
  another spare copy after a stopped sale:
    - choam sell: [shield]
    - atreides karama: {cancel: choam-treachery}
    - choam sell: [shield]
      refused: choam.karama.treachery
  a worthless card after a stopped sale:
    - choam sell: [baliset]
    - atreides karama: {cancel: choam-treachery}
    - choam sell: [baliset]
      refused: choam.karama.treachery
    - choam sell: [kulon]
    - expect:
        choam: {spice: 8}
  the rest of the cards named with the stopped one:
    - choam sell: [shield, kulon, shield]
    - atreides karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 8, hand: [shield, shield, shield, baliset]}  # 6 + 2
  another effect after a stopped effect:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: imperial-basin@10}  # 6 - 2 = 4 spice
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides karama: {cancel: choam-treachery}
    - choam baliset: {against: emperor, in: imperial-basin}
      refused: choam.karama.treachery
    - choam kulon
    - choam move: {forces: 1, from: imperial-basin, to: hagga-basin@13}
    - expect:
        public: {board.hagga-basin.choam: 1}
        choam: {hand: [shield, shield, shield, baliset]}
  a sale after a stopped effect:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: imperial-basin@10}  # 6 - 2 = 4 spice
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: shipment, prompt: phase-end}
    - choam sell: [shield]
    - expect:
        choam: {spice: 7}
  the next phase:
    - choam sell: [shield]
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: revival, prompt: phase-end}
    - choam sell: [shield, shield]
    - expect:
        choam: {spice: 12}
