title: Shield Snooper stops Chemistry as a weapon, Basilia Weapon and Hunter Seeker
cites:
  - shield-snooper.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [chemistry, shield], atreides: [shield-snooper]}
  treachery: [basilia-weapon, kulon, baliset, hajr, hunter-seeker]
branches:
  Chemistry:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
    - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
    - expect: {atreides: {dead-leaders: []}}
  Basilia Weapon:
    - harkonnen plan: {leader: feyd-rautha, weapon: basilia-weapon}
    - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
    - expect: {atreides: {dead-leaders: []}}
  Hunter Seeker:
    - harkonnen plan: {leader: feyd-rautha, weapon: hunter-seeker}
    - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
    - expect: {atreides: {dead-leaders: []}}
