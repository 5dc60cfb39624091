title: Under the ruling all-discards one Karama stops all of CHOAM's sales and worthless effects for the phase
cites:
  - choam.karama.treachery: choam-richese p12
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
rulings: {choam-karama-scope: all-discards}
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
      refused: choam.karama.treachery
  the rest of the cards named with the stopped one:
    - choam sell: [shield, kulon, shield]
    - atreides karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 6, hand: [shield, shield, shield, baliset, kulon]}
  another effect after a stopped effect:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: imperial-basin@10}  # 6 - 2 = 4 spice
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides karama: {cancel: choam-treachery}
    - choam baliset: {against: emperor, in: imperial-basin}
      refused: choam.karama.treachery
    - choam kulon:
      refused: choam.karama.treachery
  a sale after a stopped effect:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: imperial-basin@10}  # 6 - 2 = 4 spice
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: shipment, prompt: phase-end}
    - choam sell: [shield]
      refused: choam.karama.treachery
  the next phase:
    - choam sell: [shield]
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: revival, prompt: phase-end}
    - choam sell: [shield, shield]
    - expect:
        choam: {spice: 12}
