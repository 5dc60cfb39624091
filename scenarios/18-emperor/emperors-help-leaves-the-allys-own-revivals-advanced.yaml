title: Forces that the Emperor revives first use none of the ally's free or paid revivals (Advanced)
cites:
  - emperor.ally.revival: rulebook p19
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
deal:
  spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: revival, faction: atreides}
  - emperor revive-ally: 3
  - atreides revive: {forces: 3}
  - expect:
      atreides: {tanks: 1, spice: 10}
      emperor: {spice: 3}
