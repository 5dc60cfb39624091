title: With CHOAM's income cancelled the bank pays the Bene Gesserit, however rich CHOAM is
cites:
  - choam.karama.charity: choam-richese p12
start:
  game: advanced
  factions: {bene-gesserit: 8, choam: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {turn: 2, phase: charity}
  - atreides karama: {cancel: choam-charity}
  - bene-gesserit claim-charity
  - expect:
      bene-gesserit: {spice: 7}
      choam: {spice: 8}
      atreides: {hand: []}
  - until: {turn: 3, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - expect:  # 8 + 6 - 2
      bene-gesserit: {spice: 9}
      choam: {spice: 12}
