title: In the Advanced game Thumper's worm strikes the territory of pile A, and both blows are still drawn
cites:
  - thumper.effect: faq-2020 p8
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [thumper]}
  spice: [old-gap, the-great-flat, hagga-basin, broken-land]
steps:
  - atreides thumper
  - until: {prompt: nexus}
  - until: charity  # idle play would fail at a second Nexus
  - expect:
      public:
        board.old-gap: {emperor: 0, spice: 0}
        board.the-great-flat.spice: 6
        board.hagga-basin.spice: 6
        board.broken-land.spice: 8
        discards: {spice-a: hagga-basin, spice-b: broken-land}
