title: Under the ruling either-pile Thumper may be played before the second blow, and strikes the territory of pile B
cites:
  - thumper.effect: faq-2020 p8
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
rulings: {thumper-pile: either-pile}
deal:
  hands: {atreides: [thumper]}
  spice: [the-great-flat, old-gap, hagga-basin, broken-land]
steps:
  - skip: thumper
  - atreides thumper
  - expect:
      public:
        prompt.name: nexus
        board.old-gap: {emperor: 0, spice: 0}
        board.the-great-flat.spice: 6
        board.hagga-basin.spice: 6
        board.broken-land.spice: 8
