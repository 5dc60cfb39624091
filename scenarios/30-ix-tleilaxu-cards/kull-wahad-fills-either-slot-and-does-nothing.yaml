title: Kull Wahad fills either slot of a plan, and neither kills nor protects
cites:
  - ix-tleilaxu.plain-cards
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [crysknife, chaumas], atreides: [kull-wahad]}
  treachery: [hajr, kulon, karama, truthtrance, karama]
branches:
  as the weapon:
    - harkonnen plan: {leader: feyd-rautha}
    - atreides plan: {leader: thufir-hawat, weapon: kull-wahad, defense: kulon}
    - expect:
        harkonnen: {dead-leaders: []}
        atreides: {hand: [karama, truthtrance]}
  against a projectile:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - atreides plan: {leader: thufir-hawat, defense: kull-wahad}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], hand: [kulon, karama, truthtrance]}
  against a poison:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - atreides plan: {leader: thufir-hawat, defense: kull-wahad}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
