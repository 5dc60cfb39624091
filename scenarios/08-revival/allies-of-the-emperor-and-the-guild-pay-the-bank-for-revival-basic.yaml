title: Paid revivals go to the bank, whoever the reviver's ally is (Basic)
cites:
  - revival.paid: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
deal:
  spice: [broken-land, shai-hulud]
steps:
  - until: {prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - harkonnen ally: guild
  - guild ally: harkonnen
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - atreides done
  - harkonnen revive: {forces: 3}
  - harkonnen done
  - emperor revive: {forces: 2}
  - emperor done
  - guild revive: {forces: 2}
  # Each has paid 2 spice, for one force beyond its free number.
  - expect:
      atreides: {spice: 8}
      harkonnen: {spice: 5}
      emperor: {spice: 7}
      guild: {spice: 5}
