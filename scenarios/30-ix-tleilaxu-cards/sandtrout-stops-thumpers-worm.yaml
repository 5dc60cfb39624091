title: Sandtrout stops Thumper's worm as it does a drawn one, and the next blow is doubled
cites:
  - sandtrout.called-worms
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {atreides: [thumper]}
  spice: [sihaya-ridge, sandtrout, old-gap, hagga-basin]
steps:
  - until: {turn: 3, phase: spice-blow}  # the Emperor has collected 4 of the 6 in Old Gap
  - atreides thumper
branches:
  no nexus and a doubled blow:
    - expect:
        public: {phase: charity, sandtrout: none, board.hagga-basin.spice: 12}
        atreides: {hand: []}
  nothing is devoured:
    - expect:
        public: {board.old-gap: {emperor: 2, spice: 2}}
  sandtrout is discarded without a worm card:
    - expect:
        public: {discards.spice-cards: [sihaya-ridge, old-gap, sandtrout, hagga-basin]}
