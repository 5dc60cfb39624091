title: The holder is the aggressor in that one battle, and loses the tie in its next
cites:
  - juice-of-sapho.aggressor: rulebook p10
  - juice-of-sapho.scope
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14, richese: 17}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - until: {prompt: plan}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - atreides plan: {leader: thufir-hawat}
  - emperor plan: {leader: captain-aramsham}
  - expect:
      public: {battle.winner: emperor, prompt: {name: fight, factions: [harkonnen]}}  # 5 against 5
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor plan: {leader: hasimir-fenring}
  - expect:
      public: {battle: {aggressor: harkonnen, winner: harkonnen}}  # 6 against 6
