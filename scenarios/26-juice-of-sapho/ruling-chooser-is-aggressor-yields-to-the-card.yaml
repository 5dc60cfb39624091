title: Under the ruling chooser-is-aggressor a recovered card still makes the other side the aggressor
cites:
  - juice-of-sapho.battle-order
  - juice-of-sapho.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
  rulings: {sapho-battle-order-ties: chooser-is-aggressor}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - emperor juice-of-sapho: {mode: first, scope: battle-order}
  - atreides semuta-drug: juice-of-sapho
  - emperor fight: {in: arrakeen, against: atreides}
  - expect:
      public: {battle.aggressor: emperor}
  - atreides juice-of-sapho: {mode: aggressor, scope: battle}
  - atreides plan: {leader: thufir-hawat}
  - emperor plan: {leader: captain-aramsham}  # 5 against 5
  - expect:
      public: {battle.winner: atreides}
