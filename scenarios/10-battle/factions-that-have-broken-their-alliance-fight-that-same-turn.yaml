title: Factions that have broken their alliance fight that same turn
cites:
  - battle.required: rulebook p10
  - alliance.break: rulebook p12
start:
  game: basic
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [broken-land, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@8}
  - until: {turn: 3, prompt: nexus}
  - atreides break-alliance
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@7}
  - until: {prompt: fight}
  - emperor fight: {in: pasty-mesa, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.winner: emperor, board.pasty-mesa.atreides: 0, board.pasty-mesa.emperor: 2}
