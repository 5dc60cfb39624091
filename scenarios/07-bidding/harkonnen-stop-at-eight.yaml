title: The Harkonnen are left out only at eight cards
cites:
  - bidding.hand-limit: rulebook p8
  - bidding.full-hand-passes: rulebook p8
from: ../openings/harkonnen-hand-is-full.yaml
steps:
  - until: {turn: 2, prompt: bid}
  - expect:
      public: {factions.harkonnen.hand-size: 8, prompt.factions: [emperor], auction.remaining: 1}
  - harkonnen bid: 1
    refused: bidding.full-hand-passes
