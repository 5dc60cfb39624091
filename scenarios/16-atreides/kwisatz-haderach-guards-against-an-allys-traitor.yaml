title: The Kwisatz Haderach guards a defender's leader against a traitor called for the Harkonnen's ally
cites:
  - atreides.kwisatz-haderach.loyalty: rulebook p17
  - atreides.kwisatz-haderach.bonus: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  deal:
    traitors: {harkonnen: [thufir-hawat]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: dr-wellington-yueh}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
  - harkonnen call-traitor:
    refused: atreides.kwisatz-haderach.loyalty
  - expect:
      public: {battle.winner: atreides, factions.atreides.dead-leaders: []}
