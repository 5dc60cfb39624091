title: A Karama denies the wealthy Bene Gesserit the charity that they claim
cites:
  - bene-gesserit.charity: rulebook p18
  - karama.cancel.charity: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - atreides karama: {cancel: charity}
  - expect:
      bene-gesserit: {spice: 5}
