title: Each faction has its own three revivals, and an ally's take nothing from them (Advanced)
cites:
  - revival.force-limit: rulebook p9
  - revival.free: rulebook p9
  - revival.paid: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
deal:
  spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - atreides done
  - harkonnen revive: {forces: 4}
    refused: revival.force-limit
  - harkonnen revive: {forces: 3}
  - harkonnen done
  - emperor revive: {forces: 2}
  - emperor done
  - guild revive: {forces: 3}
  - guild revive: {forces: 1}
    refused: revival.force-limit
  - expect:
      atreides: {spice: 10}
      harkonnen: {spice: 7}
      emperor: {spice: 7}
      guild: {tanks: 1}
