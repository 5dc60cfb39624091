title: As a defense, Weirding Way sets off no explosion, and saves nobody from the Lasgun or from Artillery Strike
cites:
  - weirding-way.not-a-shield
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [weirding-way, chaumas], atreides: [lasgun]}
  treachery: [artillery-strike, snooper, kulon, baliset, hajr]
branches:
  the opposing lasgun:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat, weapon: lasgun, defense: snooper}
    - expect:
        public: {battle.winner: atreides, board.arrakeen.atreides: 10}
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
  its own artillery strike:
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: [thufir-hawat]}
