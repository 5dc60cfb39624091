title: Poison Blade kills through a Shield, a Snooper or Chemistry, and Shield Snooper stops it
cites:
  - poison-blade.effect
  - shield-snooper.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [poison-blade, crysknife], atreides: [shield-snooper]}
  treachery: [hajr, shield, snooper, chemistry, karama]
steps:
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: poison-blade}
    refused: battle.card-slots
  - harkonnen plan: {leader: beast-rabban, weapon: poison-blade}
branches:
  no defense:
    - atreides plan: {leader: thufir-hawat}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {battle.winner: harkonnen, dead-leaders: [], spice: 12}  # 7 + 5
  a shield:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  a snooper:
    - atreides plan: {leader: thufir-hawat, defense: snooper}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  chemistry:
    - atreides plan: {leader: thufir-hawat, defense: chemistry}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  chemistry beside a shield:
    - atreides plan: {leader: thufir-hawat, weapon: chemistry, defense: shield}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  shield snooper:
    - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
    - expect:
        atreides: {battle.winner: atreides, dead-leaders: []}
