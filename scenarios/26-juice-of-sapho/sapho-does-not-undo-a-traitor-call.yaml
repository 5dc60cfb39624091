title: A traitor called before the last chance still wins the battle
cites:
  - juice-of-sapho.aggressor.nothing-else-changes
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, richese: 14}
  deal:
    traitors: {atreides: [captain-aramsham]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: thufir-hawat}
  - emperor plan: {leader: captain-aramsham}
  - atreides call-traitor
  - until: {prompt: aggressor}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - until: collection
  - expect:
      public: {battle.aggressor: emperor, battle.winner: atreides, battle.traitors: [captain-aramsham]}
