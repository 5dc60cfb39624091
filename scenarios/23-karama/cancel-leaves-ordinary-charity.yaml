title: With their advantage cancelled the Bene Gesserit get what anyone with their spice would
cites:
  - karama.cancel.charity: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: charity, faction: bene-gesserit}
branches:
  with five, and again next turn:
    - bene-gesserit claim-charity
    - emperor karama: {cancel: charity}
    - expect:
        bene-gesserit: {spice: 5}
    - until: {turn: 2, phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 7}
  with one:
    - bene-gesserit bribe: {to: emperor, spice: 4}
    - bene-gesserit claim-charity
    - emperor karama: {cancel: charity}
    - expect:
        bene-gesserit: {spice: 2}
