title: When the blow of pile A falls in the storm, the only chance for Harvester is the blow of pile B
cites:
  - harvester.one-blow
from: ../openings/emperor-and-fremen-wait-on-the-sand-advanced.yaml
deal:
  hands: {atreides: [harvester]}
  spice: [sihaya-ridge, red-chasm, cielago-south, hagga-basin]
  storm: [1]
steps:
  - atreides harvester
  - expect:
      public: {storm: 2, board.cielago-south.spice: 0, board.hagga-basin.spice: 12}
