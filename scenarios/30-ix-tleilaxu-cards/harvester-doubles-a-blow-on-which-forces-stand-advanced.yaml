title: In Advanced, Harvester doubles a later turn's blow where a rival's forces stand
cites:
  - harvester.effect
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [harvester]}
  spice: [sihaya-ridge, red-chasm, old-gap]
steps:
  - atreides harvester
  - expect:
      public: {board.old-gap: {spice: 12, emperor: 2}}
