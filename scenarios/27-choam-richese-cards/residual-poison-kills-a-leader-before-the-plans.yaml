title: Residual Poison sends a random opposing leader to the tanks for no spice, and the battle goes on
cites:
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [kulon]}
    blind: [lady-jessica]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor residual-poison
  - expect:
      atreides: {dead-leaders: [lady-jessica]}
      emperor: {hand: [kulon], spice: 7}
      public: {discards.treachery: residual-poison, prompt.name: plan, prompt.factions: [emperor, atreides]}
  - atreides plan: {leader: lady-jessica}
    refused: battle.leader-required
  - atreides plan: {leader: duncan-idaho}
  - emperor plan: {leader: hasimir-fenring}
  - expect:
      public: {battle.winner: emperor}
      emperor: {spice: 7}
