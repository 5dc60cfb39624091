title: A loser discards Poison Tooth even unused
cites:
  - battle.loser-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {emperor: [poison-tooth]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: poison-tooth}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      emperor: {hand: [], dead-leaders: []}
      public: {battle.winner: atreides}
