title: Under the ruling pile-a-only Thumper cannot be played between the two blows
cites:
  - thumper.effect: faq-2020 p8
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
rulings: {thumper-pile: pile-a-only}
deal:
  hands: {atreides: [thumper]}
  spice: [the-great-flat, old-gap, hagga-basin]
steps:
  - until: {prompt: harvester}
  - atreides thumper:
    refused: thumper.effect
  - until: charity
  - expect:
      public: {board.old-gap: {emperor: 2, spice: 2}}
