title: A Face Dancer held back after one win is revealed after the leader's second, and sends home only that battle's forces
cites:
  - face-dancers.reveal
  - face-dancers.forces-go-home
  - face-dancers.replace
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, tleilaxu: 17}
  deal:
    face-dancers: [hasimir-fenring, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - emperor move: {forces: 3, from: arrakeen, to: rim-wall-west}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: rim-wall-west}
  - until: {prompt: fight}
  - emperor fight: {in: rim-wall-west, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: duncan-idaho}
  - emperor fight: {in: rim-wall-west, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: umman-kudu}
  - tleilaxu face-dance: {forces: 4}
    refused: face-dancers.replace
  - tleilaxu face-dance: {forces: 3}
  - expect:
      emperor: {dead-leaders: [hasimir-fenring], board: {arrakeen.emperor: 1, rim-wall-west: {emperor: 0, tleilaxu: 3}}}
