title: Under aggressor-first a side that Juice of Sapho has made the aggressor decides first
cites:
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, richese: 14}
  rulings: {traitor-call-order: aggressor-first}
  deal:
    traitors: {atreides: [caid], emperor: [gurney-halleck]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: battle
  - atreides fight: {in: arrakeen, against: emperor}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - atreides plan: {leader: gurney-halleck}
  - emperor plan: {leader: caid}
branches:
  it calls first:
    - emperor call-traitor
    - atreides call-traitor
    - expect:
        public: {battle.winner: none}
  it cannot answer:
    - atreides call-traitor
    - emperor call-traitor:
      refused: battle.traitor.call
