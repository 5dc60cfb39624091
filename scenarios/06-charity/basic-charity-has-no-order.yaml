title: In the Basic game all are asked at once, and the last in storm order may claim first
cites:
  - charity.unordered: rulebook p8
start:
  game: basic
  factions: {fremen: 8, emperor: 11, guild: 14}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - emperor pass
  - guild pass
  - until: {prompt: bid, faction: guild}
  - guild bid: 4
  - until: {turn: 2, phase: charity, faction: guild}
  - expect:
      public: {prompt: {name: charity, factions: [fremen, emperor, guild]}, queue: none}
  - guild claim-charity
  - expect:
      public: {prompt.factions: [fremen, emperor, guild]}
      guild: {spice: 2}
  - guild done
  - emperor done
  - expect:
      public: {prompt.factions: [fremen]}
  - fremen claim-charity
  - fremen done
  - expect:
      public: {phase: bidding}
      fremen: {spice: 2}
