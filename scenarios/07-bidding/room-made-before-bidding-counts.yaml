title: A card played before Bidding makes room, and adds a card to the row
cites:
  - bidding.deal: rulebook p8
  - bidding.hand-limit: rulebook p8
from: ../openings/atreides-hand-is-full.yaml
steps:
  - until: {turn: 2, phase: charity}
  - atreides truthtrance: {ask: emperor, whether: {holds: kulon}}
  - emperor answer: yes
  - until: {prompt: bid}
  - expect:
      public: {prompt.factions: [atreides], auction.remaining: 2}
  - atreides bid: 1
  - emperor pass
  - guild pass
  - expect:
      public: {factions.atreides.hand-size: 4}
  - atreides bid: 1
    refused: [bidding.full-hand-passes, bidding.hand-limit]
