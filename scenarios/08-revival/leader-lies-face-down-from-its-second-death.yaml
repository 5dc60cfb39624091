title: Everyone sees that a leader lies face up after its first death, and face down after its second
cites:
  - revival.leader-dead-again: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [tleilaxu-ghola], atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - expect:
      public: {factions.emperor: {dead-leaders: [bashar], face-down-leaders: []}}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor tleilaxu-ghola: {leader: bashar}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - expect:
      public: {factions.emperor: {dead-leaders: [bashar], face-down-leaders: [bashar]}}
