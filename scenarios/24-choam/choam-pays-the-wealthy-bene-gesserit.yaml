title: The Advanced Bene Gesserit's 2 spice come from CHOAM, which keeps them if the claim is cancelled
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: advanced
  factions: {bene-gesserit: 8, choam: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
branches:
  the claim stands:
    - expect:
        bene-gesserit: {spice: 7}
        choam: {spice: 6}  # 2 + 6 - 2
  the claim is cancelled:
    - atreides karama: {cancel: charity}
    - expect:
        bene-gesserit: {spice: 5}
        choam: {spice: 8}
