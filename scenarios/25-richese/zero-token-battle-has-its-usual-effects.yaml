title: Behind a 0 token Richese's weapon kills, its traitor call stands and its Lasgun explodes, and its own leader can die
cites:
  - richese.no-field.zero-fights
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [lasgun], atreides: [shield]}
    treachery: [crysknife]
    traitors: {richese: [duncan-idaho]}
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
branches:
  a kill:
    - richese plan: {leader: ein-calimar, weapon: lasgun}
    - atreides plan: {leader: thufir-hawat}
    - until: {prompt: phase-start}
    - expect:
        richese: {spice: 9, dead-leaders: [], tanks: 0, board.arrakeen.atreides: 0}
  a traitor:
    - richese plan: {leader: ein-calimar}
    - atreides plan: {leader: duncan-idaho}
    - richese call-traitor
    - until: {prompt: phase-start}
    - expect:
        richese: {spice: 6, dead-leaders: [], tanks: 0, board.arrakeen.atreides: 0}
  an explosion:
    - richese plan: {leader: ein-calimar, weapon: lasgun}
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - until: {prompt: phase-start}
    - expect:
        richese: {spice: 4, dead-leaders: [ein-calimar], tanks: 0, board.arrakeen.atreides: 0}
  its leader dies:
    - richese plan: {leader: ein-calimar}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {prompt: phase-start}
    - expect:
        richese: {spice: 4, dead-leaders: [ein-calimar], tanks: 0, board.arrakeen.atreides: 10}
