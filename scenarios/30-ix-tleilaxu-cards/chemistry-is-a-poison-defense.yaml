title: As the defense, Chemistry stops a poison and nothing else, and kills nobody
cites:
  - chemistry.roles
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [chemistry, stunner], atreides: [basilia-weapon]}
  treachery: [hajr, crysknife, lasgun, artillery-strike, karama]
branches:
  a poison:
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: basilia-weapon}
    - expect:
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  a poison, beside a weapon:
    - harkonnen plan: {leader: feyd-rautha, weapon: stunner, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: basilia-weapon}
    - expect:
        harkonnen: {dead-leaders: []}
  a projectile:
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  the lasgun:
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: lasgun}
    - expect:
        harkonnen: {battle.winner: atreides, dead-leaders: [feyd-rautha]}
  artillery strike:
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: artillery-strike}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
  it is no weapon without a defense:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry}
      refused: chemistry.roles
  it cannot fill both slots:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: chemistry}
      refused: [chemistry.roles, battle.card-slots]
