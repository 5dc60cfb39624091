title: Bene Gesserit who promised to claim may end their turn once the claim is cancelled
cites:
  - charity-order.truthtrance
start:
  game: advanced
  factions: {emperor: 8, guild: 11, bene-gesserit: 14}
  deal:
    hands: {emperor: [truthtrance], guild: [karama]}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - emperor truthtrance: {ask: bene-gesserit, whether: {will-claim-charity: true}}
  - bene-gesserit answer: yes
  - bene-gesserit done:
    refused: charity-order.truthtrance
  - bene-gesserit claim-charity
  - guild karama: {cancel: charity}
  - bene-gesserit done
  - expect:
      public: {phase: bidding}
      bene-gesserit: {spice: 5}
