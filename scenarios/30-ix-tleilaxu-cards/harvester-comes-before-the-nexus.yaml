title: After a worm, Harvester is played on the new blow before the Nexus, and not once that has begun
cites:
  - harvester.effect
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {atreides: [harvester]}
  spice: [old-gap, shai-hulud, hagga-basin]
branches:
  before it:
    - atreides harvester
    - expect:
        public: {prompt.name: nexus, board.hagga-basin.spice: 12, board.old-gap.spice: 0}
  during it:
    - until: {prompt: nexus}
    - atreides harvester:
      refused: harvester.effect
  after it:
    - until: {prompt: nexus}
    - emperor done
    - fremen done
    - atreides done
    - atreides harvester:
      refused: harvester.effect
