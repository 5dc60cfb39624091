title: Forces that the Emperor revives first use none of the ally's free or paid revivals (Basic)
cites:
  - emperor.ally.revival: rulebook p19
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
deal:
  spice: [broken-land, shai-hulud]
steps:
  - until: {prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: revival, faction: atreides}
  - emperor revive-ally: 3
  - atreides revive: {forces: 3}
  - expect:
      atreides: {tanks: 1, spice: 8}
      emperor: {spice: 3}
