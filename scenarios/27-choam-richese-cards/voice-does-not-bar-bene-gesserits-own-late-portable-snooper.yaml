title: The Voice does not bar the Bene Gesserit's own late Portable Snooper
cites:
  - portable-snooper.late
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, richese: 14}
  deal:
    hands: {emperor: [chaumas]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: emperor}
  - bene-gesserit voice: {must-not: poison-defense}
  - bene-gesserit plan: {leader: alia}
  - emperor plan: {leader: caid, weapon: chaumas}
  - bene-gesserit portable-snooper
  - expect:
      bene-gesserit: {dead-leaders: []}
      public: {battle.winner: bene-gesserit}
