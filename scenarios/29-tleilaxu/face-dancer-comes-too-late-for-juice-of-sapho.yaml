title: Juice of Sapho can change who wins a tie before the result, but not once a Face Dancer may be revealed
cites:
  - face-dancers.win-stands
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14, tleilaxu: 17}
  deal:
    face-dancers: [thufir-hawat, captain-aramsham, blin]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - atreides pass
  - richese pass
  - tleilaxu pass
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
branches:
  in time:
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: captain-aramsham}
    - tleilaxu face-dance
    - expect:
        public: {battle.winner: emperor, factions.tleilaxu.revealed-face-dancers: [captain-aramsham]}
  too late:
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: captain-aramsham}
    - until: {prompt: face-dance}
    - emperor juice-of-sapho: {mode: aggressor, scope: battle}
      refused: [face-dancers.win-stands, juice-of-sapho.aggressor.window]
    - tleilaxu face-dance
    - expect:
        public: {battle.winner: atreides, factions.tleilaxu.revealed-face-dancers: [thufir-hawat]}
