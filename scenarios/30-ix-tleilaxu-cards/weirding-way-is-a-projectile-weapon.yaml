title: As the weapon, Weirding Way kills unless it meets a projectile defense, and protects nobody
cites:
  - weirding-way.roles
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [weirding-way, snooper], atreides: [shield]}
  treachery: [hajr, snooper, crysknife, chemistry, shield]
branches:
  a shield stops it:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - expect:
        atreides: {dead-leaders: []}
  a snooper does not:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
    - atreides plan: {leader: thufir-hawat, defense: snooper}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  beside a defense it is still only a weapon:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: snooper}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife, defense: chemistry}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {dead-leaders: [feyd-rautha]}
  it is no defense without a weapon:
    - harkonnen plan: {leader: feyd-rautha, defense: weirding-way}
      refused: weirding-way.roles
  it cannot fill both slots:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: weirding-way}
      refused: [weirding-way.roles, battle.card-slots]
