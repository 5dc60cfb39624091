title: A token's forces are lost in a defeat, a betrayal or an explosion, and stay after a win by traitor, as the defender too
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11}
  deal:
    hands: {atreides: [lasgun], richese: [shield]}
    traitors: {atreides: [haloa-rund], richese: [duncan-idaho]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: richese}
branches:
  a defeat:
    - atreides plan: {leader: thufir-hawat}
    - richese plan: {leader: talis-balt}
    - expect:
        richese: {no-field: none, reserves: 15, tanks: 5, board.arrakeen.richese: 0}
  a betrayal:
    - atreides plan: {leader: dr-wellington-yueh}
    - richese plan: {leader: haloa-rund}
    - atreides call-traitor
    - expect:
        richese: {no-field: none, reserves: 15, tanks: 5, board.arrakeen.richese: 0}
  an explosion:
    - atreides plan: {leader: thufir-hawat, weapon: lasgun}
    - richese plan: {leader: talis-balt, defense: shield}
    - expect:
        richese: {no-field: none, reserves: 15, tanks: 5, board.arrakeen.richese: 0}
  a win by traitor:
    - atreides plan: {leader: duncan-idaho}
    - richese plan: {leader: talis-balt}
    - richese call-traitor
    - expect:
        richese: {no-field: none, reserves: 15, tanks: 0, board.arrakeen.richese: 5}
