title: After Thumper, Harvester doubles the blow that follows its worm, and no other
cites:
  - thumper.effect: faq-2020 p8
  - harvester.effect
  - harvester.one-blow
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [thumper], fremen: [harvester]}
  spice: [sihaya-ridge, old-gap, hagga-basin, broken-land]
steps:
  - atreides thumper
  - fremen harvester
  - until: {prompt: nexus}
  - until: charity
  - expect:
      public: {board: {sihaya-ridge.spice: 0, hagga-basin.spice: 12, broken-land.spice: 8, old-gap.emperor: 2}}
