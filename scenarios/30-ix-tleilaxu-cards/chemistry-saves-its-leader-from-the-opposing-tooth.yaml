title: Chemistry saves its own leader, and not the other, from the opponent's Poison Tooth
cites:
  - chemistry.poison-tooth
  - poison-tooth.effect
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [poison-tooth, snooper], atreides: [chemistry]}
steps:
  - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth, defense: snooper}
  - atreides plan: {leader: duncan-idaho, defense: chemistry}
  - harkonnen poison-tooth
  - expect:
      harkonnen: {dead-leaders: [feyd-rautha]}
      atreides: {battle.winner: atreides, dead-leaders: [], spice: 13}  # 7 + 6
