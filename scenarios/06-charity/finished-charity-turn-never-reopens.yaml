title: Becoming poor, claiming or ending again does not reopen a finished Charity turn
cites:
  - charity-order.no-reopening
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: charity, faction: fremen}
  - fremen done
  - fremen bribe: {to: guild, spice: 3}
  - fremen claim-charity:
    refused: charity-order.no-reopening
  - fremen done:
    refused: charity-order.no-reopening
  - expect:
      public: {queue: {done: [fremen], current: emperor, waiting: [guild]}}
  - emperor done
  - fremen claim-charity:
    refused: charity-order.no-reopening
  - guild done
  - fremen claim-charity:
    refused: charity-order.no-reopening
  - expect:
      public: {phase: bidding}
      fremen: {spice: 0}
