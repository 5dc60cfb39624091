title: Only an Emperor who holds a Karama revives with one
cites:
  - emperor.special-karama: rulebook p14
  - karama.special: rulebook p14
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
deal:
  hands: {atreides: [karama], emperor: [kulon]}
steps:
  - until: {phase: revival, faction: atreides}
  - atreides special-karama: {forces: 1}
    refused: [emperor.special-karama, karama.special]
  - until: {phase: revival, faction: emperor}
  - emperor special-karama: {forces: 1}
    refused: [karama.special, karama.one-purpose]
