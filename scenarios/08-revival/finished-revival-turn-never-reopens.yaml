title: Revivals left unused, free ones too, are gone once the turn is ended
cites:
  - revival.ordered: revised-2.3 p7
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
steps:
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 1}
  - atreides done
  - atreides revive: {forces: 1}
    refused: revival.ordered
  - atreides done:
    refused: revival.ordered
  - harkonnen done
  - harkonnen revive: {forces: 1}
    refused: revival.ordered
  - until: {phase: shipment, faction: atreides}
  - atreides revive: {forces: 1}
    refused: revival.ordered
  - expect:
      public: {factions.atreides.tanks: 6, factions.harkonnen.tanks: 5}
