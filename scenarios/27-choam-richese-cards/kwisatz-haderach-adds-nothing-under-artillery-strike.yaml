title: The Kwisatz Haderach adds nothing under Artillery Strike, even beside a shielded leader
cites:
  - artillery-strike.effect
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  decks: [base, choam-richese]
  deal:
    hands: {emperor: [artillery-strike], atreides: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, dial: 3.5}
  - until: {turn: 2, phase: storm}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 0.5, weapon: artillery-strike}
  - atreides plan: {leader: thufir-hawat, defense: shield, kwisatz-haderach: true}
  - expect:
      public: {battle.winner: emperor}
      atreides: {dead-leaders: [], kwisatz-haderach: active}
