title: Under the ruling interrupt a paused Charity turn resumes without a second claim
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: advanced
  factions: {fremen: 8, richese: 11, emperor: 14}
  rulings: {sapho-other-started-turn: interrupt}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: charity, faction: fremen}
  - fremen bribe: {to: richese, spice: 3}
  - fremen claim-charity
  - emperor juice-of-sapho: {mode: first, scope: charity}
  - expect:
      public: {queue: {done: [], current: emperor, waiting: [fremen, richese]}}
  - emperor done
  - fremen bribe: {to: richese, spice: 2}
  - fremen claim-charity:
    refused: [charity.once, charity-order.no-reopening]
