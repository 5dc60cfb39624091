title: A full hand adds no card to the row, does not open and cannot bid
cites:
  - bidding.deal: rulebook p8
  - bidding.first-opener: rulebook p8
  - bidding.full-hand-passes: rulebook p8
  - bidding.next-opener: rulebook p8
from: ../openings/atreides-hand-is-full.yaml
steps:
  - until: {turn: 2, prompt: bid}
  - expect:
      public:
        order: [atreides, emperor, guild]
        prompt.factions: [emperor]
        auction.remaining: 1
        factions.atreides.hand-size: 4
  - atreides bid: 1
    refused: bidding.full-hand-passes
  - emperor pass
  - guild bid: 1
  - expect:
      public: {prompt.factions: [emperor]}
  - atreides bid: 2
    refused: bidding.full-hand-passes
  - emperor pass
  - expect:
      public: {prompt.factions: [guild], auction.remaining: 0, factions.guild.hand-size: 2}
  - guild pass
  - emperor pass
  - expect:
      public: {phase: revival}
