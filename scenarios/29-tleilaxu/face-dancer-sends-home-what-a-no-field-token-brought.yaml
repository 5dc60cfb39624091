title: The forces that a No-Field token brought to the battle go home, and set how many may replace them
cites:
  - face-dancers.forces-go-home
  - face-dancers.replace
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [ein-calimar, wykk, blin]
steps:
  - until: {phase: shipment, faction: richese}
branches:
  the 3:
    - richese ship: {no-field: 3, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - richese plan: {leader: ein-calimar}
    - atreides plan: {leader: duncan-idaho}
    - tleilaxu face-dance: {forces: 4}
      refused: face-dancers.replace
    - tleilaxu face-dance: {forces: 3}
    - expect:
        richese: {reserves: 20, board.arrakeen: {richese: 0, tleilaxu: 3}}
  the 0:
    - richese ship: {no-field: 0, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - richese plan: {leader: ein-calimar}
    - atreides plan: {leader: duncan-idaho}
    - tleilaxu face-dance: {forces: 1}
      refused: face-dancers.replace
    - tleilaxu face-dance
    - expect:
        richese: {reserves: 20, dead-leaders: [ein-calimar]}
