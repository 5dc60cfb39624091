title: Once the Advanced revival turns are over, a faction has had its place in the order
cites:
  - revival.ordered: revised-2.3 p7
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides revive: {forces: 1}
    refused: revival.ordered
