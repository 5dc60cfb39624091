title: Portable Snooper is not added, nor Poison Tooth used, while a plan is still to come
cites:
  - portable-snooper.late
  - poison-tooth.effect
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [poison-tooth]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: poison-tooth}
  - emperor portable-snooper:
    refused: portable-snooper.late
  - emperor poison-tooth:
    refused: poison-tooth.effect
