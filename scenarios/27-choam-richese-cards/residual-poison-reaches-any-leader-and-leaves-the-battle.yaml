title: Residual Poison can kill the Auditor though it is the holder's traitor, leaves a Cheap Hero, and earns the winner nothing
cites:
  - residual-poison.kill
  - residual-poison.available
start:
  game: advanced
  factions: {choam: 8, atreides: 11, richese: 14}
  deal:
    hands: {choam: [cheap-hero]}
    traitors: {atreides: [auditor]}
    blind: [auditor]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - atreides bid: 1  # 9 spice left
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - atreides residual-poison
  - choam plan: {leader: cheap-hero}
  - atreides plan: {leader: thufir-hawat}
  - until: collection
  - expect:
      atreides: {battle.winner: atreides, spice: 9, hand-size: 1}
      choam: {dead-leaders: [auditor]}
