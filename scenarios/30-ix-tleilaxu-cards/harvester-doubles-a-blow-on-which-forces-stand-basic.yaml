title: In Basic, Harvester doubles a later turn's blow where a rival's forces stand
cites:
  - harvester.effect
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {atreides: [harvester]}
  spice: [sihaya-ridge, old-gap]
steps:
  - atreides harvester
  - expect:
      public: {board.old-gap: {spice: 12, emperor: 2}}
