title: A captive is refused to its owner for being captured, not for being dead
cites:
  - harkonnen.capture: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: staban-tuek}
    refused: harkonnen.capture
    without: [battle.killed-leaders]
