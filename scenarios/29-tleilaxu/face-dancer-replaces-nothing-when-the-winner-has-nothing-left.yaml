title: Against a winner with no survivors a Face Dancer kills the leader and brings no force
cites:
  - face-dancers.replace
  - face-dancers.leader-dies
start:
  game: basic
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [hasimir-fenring, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring, dial: 1}
  - atreides plan: {leader: duncan-idaho}
  - tleilaxu face-dance: {forces: 1}
    refused: face-dancers.replace
  - tleilaxu face-dance
  - expect:
      emperor: {dead-leaders: [hasimir-fenring], tanks: 1, reserves: 19, board.arrakeen.tleilaxu: 0}
