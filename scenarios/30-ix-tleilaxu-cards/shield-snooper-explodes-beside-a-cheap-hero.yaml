title: Shield Snooper explodes with a Lasgun when a Cheap Hero carries it
cites:
  - shield-snooper.is-a-shield
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [cheap-hero, shield-snooper], atreides: [lasgun]}
steps:
  - harkonnen plan: {leader: cheap-hero, defense: shield-snooper}
  - atreides plan: {leader: thufir-hawat, weapon: lasgun}
  - expect:
      public: {battle.winner: none, board.arrakeen: {atreides: 0, harkonnen: 0}}
