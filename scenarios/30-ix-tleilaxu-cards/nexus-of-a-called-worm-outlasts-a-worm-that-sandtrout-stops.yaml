title: The Nexus of Thumper's worm or of the Fremen's is held although Sandtrout then stops a worm on pile B
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [thumper], fremen: [karama]}
  spice: [sihaya-ridge, red-chasm, sandtrout, hagga-basin, shai-hulud, broken-land]
branches:
  Thumper's:
    - atreides thumper
    - until: {prompt: nexus}
    - until: charity
    - expect:
        public: {sandtrout: none, board: {sihaya-ridge.spice: 0, hagga-basin.spice: 6, broken-land.spice: 16}}
  the Fremen's:
    - fremen special-karama: {worm: old-gap}
    - until: {prompt: nexus}
    - until: charity
    - expect:
        public: {sandtrout: none, board: {old-gap.emperor: 0, hagga-basin.spice: 6, broken-land.spice: 16}}
