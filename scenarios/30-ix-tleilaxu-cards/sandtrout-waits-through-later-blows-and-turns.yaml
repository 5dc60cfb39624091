title: Sandtrout lies beside the piles through blows and turns that give their usual spice, and stops one worm only
cites:
  - sandtrout.waits
  - sandtrout.stops-worm: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  spice:
    [sihaya-ridge, red-chasm, sandtrout, hagga-basin, broken-land, funeral-plain, habbanya-erg, shai-hulud,
     rock-outcroppings, wind-pass-north, shai-hulud, habbanya-ridge-flat]
branches:
  it is not among the discards:
    - until: charity
    - expect:
        public: {sandtrout: waiting, discards.spice-cards: [sihaya-ridge, red-chasm, hagga-basin, broken-land]}
  it waits until turn 4:
    - until: {turn: 3, phase: charity}
    - expect:
        public:
          sandtrout: waiting
          board: {hagga-basin.spice: 6, broken-land.spice: 8, funeral-plain.spice: 6, habbanya-erg.spice: 8}
    - until: {turn: 4, phase: charity}  # idle play would fail at a Nexus
    - expect:
        public: {sandtrout: none, board: {rock-outcroppings.spice: 12, wind-pass-north.spice: 6}}
    - until: {turn: 5, prompt: nexus}
    - expect:
        public: {board: {rock-outcroppings.spice: 0, habbanya-ridge-flat.spice: 10}}
