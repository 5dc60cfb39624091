title: A winner may keep Poison Blade and Shield Snooper or discard either, and a loser keeps neither
cites:
  - ix-tleilaxu.winner-keeps
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [poison-blade, shield-snooper], atreides: [crysknife]}
  treachery: [hajr, kulon, baliset, truthtrance, karama]
steps:
  - harkonnen plan: {leader: umman-kudu, weapon: poison-blade, defense: shield-snooper}
branches:
  both are kept:
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [poison-blade, shield-snooper, hajr, karama]}
  one is discarded:
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - harkonnen discard: [poison-blade]
    - expect:
        harkonnen: {hand: [shield-snooper, hajr, karama]}
  they lose:
    - atreides plan: {leader: thufir-hawat, dial: 2, weapon: crysknife}
    - expect:
        harkonnen: {battle.winner: atreides, hand: [hajr, karama]}
