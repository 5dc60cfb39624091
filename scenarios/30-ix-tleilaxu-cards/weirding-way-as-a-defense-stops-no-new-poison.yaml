title: As a defense Weirding Way stops neither Chemistry nor Basilia Weapon
cites:
  - weirding-way.not-a-shield
  - chemistry.roles
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [chemistry, shield], atreides: [weirding-way]}
  treachery: [basilia-weapon, crysknife, baliset, hajr, kulon]
branches:
  Chemistry:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife, defense: weirding-way}
    - expect: {atreides: {dead-leaders: [thufir-hawat]}}
  Basilia Weapon:
    - harkonnen plan: {leader: feyd-rautha, weapon: basilia-weapon}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife, defense: weirding-way}
    - expect: {atreides: {dead-leaders: [thufir-hawat]}}
