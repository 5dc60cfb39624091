title: The copy of a Poison Tooth is used or not by its own player
cites:
  - mirror-weapon.copy-first
from: ../openings/richese-sells-mirror-weapon-to-the-emperor.yaml
steps:
  - emperor plan: {leader: burseg, weapon: mirror-weapon, defense: snooper}
  - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
branches:
  the copy alone is used:
    - emperor poison-tooth
    - expect:
        emperor: {dead-leaders: [burseg]}
        harkonnen: {dead-leaders: [feyd-rautha]}
  the original is used after the copy is declined:
    - harkonnen poison-tooth
    - emperor poison-tooth:
      refused: mirror-weapon.copy-first
    - expect:
        emperor: {dead-leaders: [burseg]}
        harkonnen: {dead-leaders: [feyd-rautha]}
  neither is used:
    - expect:
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
