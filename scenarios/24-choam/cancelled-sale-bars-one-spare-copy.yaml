title: A Karama on one of two spare Shields treats the other alike, sold together or apart
cites:
  - choam.karama.treachery: choam-richese p12
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
branches:
  together:
    - choam sell: [shield, shield]
    - atreides karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 9}
  apart:
    - choam sell: [shield]
    - atreides karama: {cancel: choam-treachery}
    - choam sell: [shield]
    - expect:
        choam: {spice: 9}
