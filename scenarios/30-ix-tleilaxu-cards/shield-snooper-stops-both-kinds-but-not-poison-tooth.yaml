title: Shield Snooper saves its own leader from a projectile or a poison, and from no Poison Tooth
cites:
  - shield-snooper.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [crysknife, chaumas], atreides: [shield-snooper]}
  treachery: [poison-tooth, stunner, shield, kulon, weirding-way]
branches:
  a projectile:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - atreides plan: {leader: thufir-hawat, weapon: stunner, defense: shield-snooper}
    - expect:
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: [feyd-rautha]}
  a poison:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
    - expect:
        atreides: {dead-leaders: []}
  weirding way:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
    - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
    - expect:
        atreides: {dead-leaders: []}
  poison tooth:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
    - harkonnen poison-tooth
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {dead-leaders: [feyd-rautha]}
  it is no weapon:
    - atreides plan: {leader: thufir-hawat, weapon: shield-snooper, defense: shield}
      refused: battle.card-slots
