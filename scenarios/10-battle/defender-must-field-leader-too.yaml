title: A defender must field a leader too, with or without a Cheap Hero in its hand
cites:
  - battle.leader-required: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [cheap-hero], harkonnen: [cheap-hero, kulon]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {dial: 0}
    refused: battle.leader-required
  - harkonnen plan: {dial: 2}
    refused: battle.leader-required
  - atreides plan: {dial: 0}
    refused: battle.leader-required
  - harkonnen plan: {leader: thufir-hawat}
    refused: battle.leader-required
  - harkonnen plan: {leader: umman-kudu}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.winner: atreides}
      atreides: {hand: [cheap-hero]}
      harkonnen: {hand: [cheap-hero, kulon]}
