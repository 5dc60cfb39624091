title: Chemistry saves its own leader, and not the other, from the Poison Tooth in its own plan
cites:
  - chemistry.poison-tooth
  - poison-tooth.discard: faq-2020 p1
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [poison-tooth, chemistry], atreides: [snooper]}
  treachery: [hajr, kulon, baliset, truthtrance, karama]
steps:
  - harkonnen plan: {leader: umman-kudu, weapon: poison-tooth, defense: chemistry}
  - atreides plan: {leader: thufir-hawat, defense: snooper}
  - harkonnen poison-tooth
  - expect:
      atreides: {dead-leaders: [thufir-hawat]}
      harkonnen: {battle.winner: harkonnen, dead-leaders: [], hand: [chemistry, hajr, karama]}
