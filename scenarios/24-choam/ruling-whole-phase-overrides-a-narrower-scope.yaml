# A cancel that lasts for the phase stops the whole advantage, whatever is ruled on how much of it one Karama stops.
title: Under karama-duration whole-phase a Karama against a sale stops every sale, even under that-card
cites:
  - choam.karama.treachery: choam-richese p12
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
rulings: {choam-karama-scope: that-card, karama-duration: whole-phase}
steps:
  - choam sell: [baliset]
  - atreides karama: {cancel: choam-treachery}
  - choam sell: [kulon]
    refused: karama.cancel
  - expect:
      choam: {spice: 6}
