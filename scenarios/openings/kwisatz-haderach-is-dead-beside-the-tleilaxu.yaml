title: The Kwisatz Haderach and Duncan Idaho die in an explosion, and the Tleilaxu open the Revival of turn 3
cites:
  - card.lasgun.explosion
from: tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  hands: {harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: imperial-basin@10}  # 10 - 2 = 8 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: imperial-basin, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, kwisatz-haderach: true}
  - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
  - until: {turn: 3, phase: revival, faction: tleilaxu}
  - expect:
      atreides: {spice: 8, kwisatz-haderach: dead, dead-leaders: [thufir-hawat, duncan-idaho]}
      tleilaxu: {spice: 15}
