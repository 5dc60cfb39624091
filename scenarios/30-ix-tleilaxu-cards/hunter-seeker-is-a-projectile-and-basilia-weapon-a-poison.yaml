title: Hunter Seeker is stopped as any projectile weapon is, and Basilia Weapon as any poison
cites:
  - ix-tleilaxu.plain-cards
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [hunter-seeker, basilia-weapon], atreides: [shield]}
  treachery: [hajr, snooper, kulon, baliset, karama]
branches:
  hunter seeker meets a shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: hunter-seeker}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - expect:
        atreides: {dead-leaders: []}
        harkonnen: {hand: [hunter-seeker, basilia-weapon, hajr, karama]}
  hunter seeker meets a snooper:
    - harkonnen plan: {leader: feyd-rautha, weapon: hunter-seeker}
    - atreides plan: {leader: thufir-hawat, defense: snooper}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  basilia weapon meets a shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: basilia-weapon}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {dead-leaders: [], hand: [hunter-seeker, basilia-weapon, hajr, karama]}
  basilia weapon meets a snooper:
    - harkonnen plan: {leader: feyd-rautha, weapon: basilia-weapon}
    - atreides plan: {leader: thufir-hawat, defense: snooper}
    - expect:
        atreides: {dead-leaders: []}
  neither is a defense:
    - harkonnen plan: {leader: feyd-rautha, weapon: hunter-seeker, defense: basilia-weapon}
      refused: battle.card-slots
    - harkonnen plan: {leader: feyd-rautha, weapon: basilia-weapon, defense: hunter-seeker}
      refused: battle.card-slots
