title: Shield Snooper explodes with the Lasgun in its own plan, and saves its leader from its own Artillery Strike
cites:
  - shield-snooper.is-a-shield
  - card.lasgun.explosion
  - artillery-strike.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [lasgun, artillery-strike], atreides: [kulon]}
  treachery: [shield-snooper, baliset, karama, truthtrance, hajr]
branches:
  its own lasgun:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield-snooper}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: none, board.arrakeen: {atreides: 0, harkonnen: 0}}
        harkonnen: {dead-leaders: [feyd-rautha], hand: [artillery-strike, hajr], spice: 7}
        atreides: {dead-leaders: [thufir-hawat]}
  its own artillery strike:
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike, defense: shield-snooper}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        harkonnen: {dead-leaders: [], hand: [lasgun, shield-snooper, hajr], spice: 7}
        atreides: {dead-leaders: [thufir-hawat]}
