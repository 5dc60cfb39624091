title: Shield Snooper explodes with the opponent's Lasgun, and saves its leader from the opponent's Artillery Strike
cites:
  - shield-snooper.is-a-shield
  - card.lasgun.explosion
  - artillery-strike.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [lasgun, artillery-strike], atreides: [shield-snooper]}
  treachery: [kulon, baliset, karama, truthtrance, hajr]
steps:
  - atreides plan: {leader: thufir-hawat, defense: shield-snooper}
branches:
  the lasgun:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - expect:
        public: {battle.winner: none, board.arrakeen: {atreides: 0, harkonnen: 0}}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: [thufir-hawat], hand: [baliset, karama, truthtrance]}
  artillery strike:
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
    - expect:
        harkonnen: {battle.winner: harkonnen, dead-leaders: [feyd-rautha]}  # the dials tie
        atreides: {dead-leaders: []}
