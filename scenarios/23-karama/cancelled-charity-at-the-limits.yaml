title: Cancelled charity raises Bene Gesserit with one spice to two, and gives those with two nothing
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
  with two:
    - bene-gesserit bribe: {to: emperor, spice: 3}
    - bene-gesserit claim-charity
    - emperor karama: {cancel: charity}
    - expect:
        bene-gesserit: {spice: 2}
  with one, and another faction claims after:
    - bene-gesserit bribe: {to: emperor, spice: 4}
    - bene-gesserit claim-charity
    - emperor karama: {cancel: charity}
    - bene-gesserit done
    - emperor bribe: {to: bene-gesserit, spice: 10}
    - emperor claim-charity
    - expect:
        bene-gesserit: {spice: 2}
        emperor: {spice: 2}
