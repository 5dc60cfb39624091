title: The Kwisatz Haderach adds nothing under Stone Burner, and outlives its leader
cites:
  - stone-burner.losses
  - stone-burner.undialed-wins
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, dial: 3.5}  # seven forces lost, three left
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: stone-burner}
  - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
  - emperor stone-burner: kill  # 3 against 3
  - expect:
      public: {battle.winner: emperor}
      atreides: {kwisatz-haderach: active, dead-leaders: [thufir-hawat]}
