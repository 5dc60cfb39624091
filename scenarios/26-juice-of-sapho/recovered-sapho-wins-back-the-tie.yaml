title: A use at the last chance gives both sides the chance afresh, so a recovered card takes the tie back
cites:
  - juice-of-sapho.reuse
  - juice-of-sapho.aggressor.window
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - fremen bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: otheym}
  - emperor plan: {leader: captain-aramsham}
  - until: {prompt: aggressor}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - fremen semuta-drug: juice-of-sapho
  - until: {prompt: aggressor}
  - expect:
      public: {battle.aggressor: emperor, prompt.name: aggressor, prompt.factions: [fremen, emperor]}
  - fremen juice-of-sapho: {mode: aggressor, scope: battle}
  - until: collection
  - expect:
      public: {battle.aggressor: fremen, battle.winner: fremen}
