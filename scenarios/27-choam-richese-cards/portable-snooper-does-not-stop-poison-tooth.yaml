title: Portable Snooper is no protection from Poison Tooth
cites:
  - poison-tooth.effect
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {atreides: [poison-tooth]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: poison-tooth}
  - atreides poison-tooth
  - emperor portable-snooper
  - expect:
      emperor: {dead-leaders: [bashar]}
      atreides: {dead-leaders: [thufir-hawat]}
