title: Thumper's worm devours in the territory last drawn, a new blow is drawn, and then a Nexus is held
cites:
  - thumper.effect: faq-2020 p8
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {atreides: [thumper]}
  spice: [old-gap, hagga-basin]
steps:
  - until: {prompt: thumper}
  - expect:
      public: {prompt.factions: [emperor, fremen, atreides], discards.spice-a: old-gap, board.old-gap.spice: 2}
branches:
  it is played:
    - atreides thumper
    - expect:
        public:
          prompt.name: nexus
          board.old-gap: {emperor: 0, spice: 0}
          board.hagga-basin.spice: 6
          discards: {treachery: thumper, spice-a: hagga-basin}
        emperor: {tanks: 2}
        atreides: {hand: []}
    - atreides ally: emperor
    - emperor ally: atreides
    - until: charity
    - expect:
        atreides: {ally: emperor}
  it is not:
    - until: charity
    - expect:
        public: {board.old-gap: {emperor: 2, spice: 2}}
        atreides: {hand: [thumper]}
  not once the card is turned:
    - until: {prompt: harvester}
    - atreides thumper:
      refused: thumper.effect
  not in another phase:
    - until: bidding
    - atreides thumper:
      refused: thumper.effect
  not without the card:
    - emperor thumper:
      refused: thumper.effect
