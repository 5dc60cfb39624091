title: With no room in any hand no card is dealt and nobody is asked
cites:
  - bidding.deal: rulebook p8
from: ../openings/every-hand-is-full.yaml
steps:
  - until: {turn: 4, phase: charity}
  - emperor done
  - guild done
  - emperor bid: 1
    refused: bidding.full-hand-passes
  - emperor done
  - expect:
      public: {phase: revival, prompt.factions: [guild], auction: none}
      emperor: {hand-size: 4}
