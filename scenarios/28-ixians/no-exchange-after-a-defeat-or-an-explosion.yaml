title: No Suboid is exchanged after a defeat or an explosion
cites:
  - ixians.suboids.replace-limits
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11}
  deal:
    hands: {ixians: [shield], atreides: [lasgun]}
    traitors: {atreides: [ctair-pilru]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 3, elite: 1}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
branches:
  a defeat:
    - ixians plan: {leader: cammar-pilru, dial: 2}
    - atreides plan: {leader: thufir-hawat}
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-limits
    - expect: {ixians: {tanks: {regular: 3, elite: 1}, board.arrakeen.ixians: 0}}
  a defeat by a traitor:
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - atreides plan: {leader: duncan-idaho}
    - atreides call-traitor
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-limits
    - expect: {ixians: {tanks: {regular: 3, elite: 1}, board.arrakeen.ixians: 0}}
  an explosion:
    - ixians plan: {leader: tessia-vernius, dial: 2, defense: shield}
    - atreides plan: {leader: duncan-idaho, weapon: lasgun}
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-limits
    - expect: {ixians: {tanks: {regular: 3, elite: 1}, board.arrakeen.ixians: 0}}
