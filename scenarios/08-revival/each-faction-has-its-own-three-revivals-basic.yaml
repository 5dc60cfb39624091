title: Each faction has its own three revivals, and an ally's take nothing from them (Basic)
cites:
  - revival.force-limit: rulebook p9
  - revival.free: rulebook p9
  - revival.paid: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
deal:
  spice: [broken-land, shai-hulud]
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
      atreides: {spice: 8}
      harkonnen: {spice: 5}
      emperor: {spice: 7}
      guild: {tanks: 1}
