title: After a claim the turn stays with the claimant until it says done
cites:
  - charity-order.claim-does-not-advance
  - charity.ordered: revised-2.3 p6
start:
  game: advanced
  factions: {fremen: 8, guild: 11}
steps:
  - until: charity
  - fremen bribe: {to: guild, spice: 3}
  - guild bribe: {to: fremen, spice: 5}
  - fremen claim-charity
  - expect:
      public: {prompt.factions: [fremen], queue: {done: [], current: fremen, waiting: [guild]}}
  - guild claim-charity:
    refused: charity.ordered
  - fremen done
  - guild claim-charity
  - expect:
      public: {phase: charity, prompt.factions: [guild], queue: {done: [fremen], current: guild, waiting: []}}
  - guild done
  - expect:
      public: {phase: bidding}
      fremen: {spice: 2}
      guild: {spice: 2}
