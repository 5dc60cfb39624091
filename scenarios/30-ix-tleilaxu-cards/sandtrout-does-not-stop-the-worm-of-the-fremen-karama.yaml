title: The worm of the Fremen special Karama devours and brings its Nexus, and Sandtrout goes on waiting
cites:
  - sandtrout.called-worms
  - fremen.special-karama: rulebook p14
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {fremen: [karama]}
  spice: [sihaya-ridge, red-chasm, sandtrout, hagga-basin, broken-land, funeral-plain, habbanya-erg]
steps:
  - until: {turn: 3, phase: spice-blow}
  - fremen special-karama: {worm: old-gap}
  - until: {prompt: nexus}
  - expect:
      public: {sandtrout: waiting, board: {old-gap.emperor: 0, funeral-plain.spice: 6, habbanya-erg.spice: 8}}
