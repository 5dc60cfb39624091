title: A Cheap Hero that its side kept after winning by a traitor stays in that hand when the Face Dancer is revealed
cites:
  - cheap-hero-traitor.face-dancer
  - face-dancers.win-stands
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {atreides: [cheap-hero]}
    traitors: {atreides: [bashar]}
    face-dancers: [cheap-hero, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: cheap-hero}
  - atreides call-traitor
  - tleilaxu face-dance: {forces: 1}
  - expect:
      atreides: {hand: [cheap-hero], spice: 12, dead-leaders: [], reserves: 20}
