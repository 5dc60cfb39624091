title: Beside another defense, Chemistry kills as a poison, and protects from no poison and no Poison Tooth
cites:
  - chemistry.roles
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [chemistry, shield], atreides: [snooper]}
  treachery: [snooper, shield, chaumas, poison-tooth, shield-snooper]
branches:
  a snooper stops it:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
    - atreides plan: {leader: thufir-hawat, defense: snooper}
    - expect:
        atreides: {dead-leaders: []}
  a shield does not:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: snooper}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  the other defense is shield snooper:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield-snooper}
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {dead-leaders: []}
  it stops no poison:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  it stops no tooth:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: snooper}
    - atreides plan: {leader: thufir-hawat, weapon: poison-tooth}
    - atreides poison-tooth
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
