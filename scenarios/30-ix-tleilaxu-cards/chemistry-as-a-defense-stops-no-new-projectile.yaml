title: As a defense Chemistry stops neither Hunter Seeker nor Weirding Way
cites:
  - chemistry.roles
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [hunter-seeker, weirding-way], atreides: [chemistry]}
  treachery: [shield, crysknife, baliset, hajr, kulon]
branches:
  Hunter Seeker:
    - harkonnen plan: {leader: feyd-rautha, weapon: hunter-seeker}
    - atreides plan: {leader: thufir-hawat, defense: chemistry}
    - expect: {atreides: {dead-leaders: [thufir-hawat]}}
  Weirding Way:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
    - atreides plan: {leader: thufir-hawat, defense: chemistry}
    - expect: {atreides: {dead-leaders: [thufir-hawat]}}
