title: The Emperor's help needs an ally and the Revival phase
cites:
  - emperor.ally.revival: rulebook p19
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
deal:
  spice: [broken-land, shai-hulud]
steps:
  - until: {prompt: nexus}
branches:
  no ally:
    - until: {phase: revival, faction: emperor}
    - emperor revive-ally: 1
      refused: emperor.ally.revival
  too early and too late:
    - atreides ally: emperor
    - emperor ally: atreides
    - until: {phase: bidding, faction: atreides}
    - emperor revive-ally: 1
      refused: emperor.ally.revival
    - until: {phase: shipment, faction: atreides}
    - emperor revive-ally: 1
      refused: emperor.ally.revival
