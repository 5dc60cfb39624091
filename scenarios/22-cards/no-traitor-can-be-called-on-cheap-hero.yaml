title: No traitor can be called on a Cheap Hero
cites:
  - card.cheap-hero: rulebook p10
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [cheap-hero]}
    traitors: {harkonnen: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: cheap-hero, dial: 2}
  - harkonnen plan: {leader: umman-kudu}
  - harkonnen call-traitor:
    refused: battle.traitor.call
  - expect:
      public: {battle.winner: atreides}
      atreides: {hand: [], dead-leaders: []}
