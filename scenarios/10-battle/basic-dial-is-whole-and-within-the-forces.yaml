title: In the Basic game the dial is a whole number from 0 to the forces in the battle
cites:
  - battle.dial: rulebook p10
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
  - atreides plan: {leader: thufir-hawat, dial: 5}
    refused: battle.dial
  - atreides plan: {leader: thufir-hawat, dial: 1.5}
    refused: battle.dial
branches:
  none:
    - atreides plan: {leader: thufir-hawat, dial: 0}
    - expect:
        atreides: {board.tueks-sietch.atreides: 4, tanks: 0, spice: 6}
  some:
    - atreides plan: {leader: thufir-hawat, dial: 3}
    - expect:
        atreides: {board.tueks-sietch.atreides: 1, tanks: 3, reserves: 6, spice: 6}
  all:
    - atreides plan: {leader: thufir-hawat, dial: 4}
    - expect:
        atreides: {battle.winner: atreides, board.tueks-sietch: {atreides: 0, guild: 0}, tanks: 4, board.arrakeen.atreides: 10}
