title: A Karama against a sale stops that one copy, and against a worthless effect stops every effect
cites:
  - choam.karama.treachery: choam-richese p12
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
branches:
  another spare copy after a stopped sale:
    - choam sell: [shield]
    - atreides karama: {cancel: choam-treachery}
    - choam sell: [shield]
    - expect:
        choam: {spice: 9}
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
        choam: {spice: 11, hand: [shield, shield, baliset]}  # 6 + 2 + 3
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
    - expect:
        choam: {spice: 7}
  the next phase:
    - choam sell: [shield]
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: revival, prompt: phase-end}
    - choam sell: [shield, shield]
    - expect:
        choam: {spice: 12}
