title: Poison Blade and the second roles of Weirding Way and Chemistry work for a defender
cites:
  - weirding-way.roles
  - chemistry.roles
  - poison-blade.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [crysknife, shield], atreides: [weirding-way]}
  treachery: [cheap-hero, chemistry, poison-blade, snooper, hajr]
branches:
  poison blade passes a shield:
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: poison-blade}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  weirding way stops a projectile:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - atreides plan: {leader: thufir-hawat, weapon: poison-blade, defense: weirding-way}
    - expect:
        atreides: {dead-leaders: []}
  chemistry kills as its own leader dies:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: chemistry, defense: snooper}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: [thufir-hawat]}
