title: Harvester on a blow that Sandtrout doubled makes four times the printed spice
cites:
  - harvester.effect
  - sandtrout.doubles: ix-tleilaxu p11
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {atreides: [harvester]}
  spice: [sihaya-ridge, sandtrout, shai-hulud, hagga-basin]
steps:
  - until: {prompt: harvester}
  - expect:
      public: {board.hagga-basin.spice: 12}
  - atreides harvester
  - expect:
      public: {board.hagga-basin.spice: 24}
