title: A hand that gains room after the deal may bid, but the row does not grow
cites:
  - bidding.deal: rulebook p8
from: ../openings/atreides-hand-is-full.yaml
steps:
  - until: {turn: 2, prompt: bid}
  - atreides truthtrance: {ask: emperor, whether: {holds: kulon}}
  - emperor answer: yes
  - expect:
      public: {prompt.factions: [emperor], auction.remaining: 1}
  - emperor bid: 1
  - guild pass
  - atreides bid: 2
  - emperor pass
  - guild pass
  - expect:
      public: {factions.atreides.hand-size: 4, auction.remaining: 0, prompt.factions: [guild]}
