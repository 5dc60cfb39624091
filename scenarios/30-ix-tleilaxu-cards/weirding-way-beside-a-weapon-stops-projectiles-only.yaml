title: Beside another weapon, Weirding Way stops a projectile, no poison and no Poison Blade, and kills nobody
cites:
  - weirding-way.roles
  - weirding-way.not-a-shield
  - poison-blade.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [weirding-way, chaumas], atreides: [hunter-seeker]}
  treachery: [stunner, gom-jabbar, poison-blade, snooper, poison-tooth]
branches:
  a projectile:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat, weapon: hunter-seeker, defense: snooper}
    - expect:
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  a poison:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat, weapon: gom-jabbar}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  poison blade:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat, weapon: poison-blade}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  the other weapon is a projectile too:
    - harkonnen plan: {leader: feyd-rautha, weapon: stunner, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat, weapon: hunter-seeker}
    - expect:
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: [thufir-hawat]}
  the other weapon is a tooth that is not used:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat, weapon: hunter-seeker}
    - expect:
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  the tooth is used:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen poison-tooth
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
