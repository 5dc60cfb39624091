title: Rich or poor, each faction gets a Charity turn in storm order, and all see how far it has gone
cites:
  - charity.ordered: revised-2.3 p6
  - charity-order.optional
start:
  game: advanced
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
steps:
  - until: storm
  - atreides dial: 8
  - harkonnen dial: 0  # sector 9
  - until: charity
  - guild bribe: {to: atreides, spice: 5}
  - until: {phase: charity, faction: fremen}
  - expect:
      public:
        prompt: {name: charity, factions: [fremen]}
        queue: {done: [], current: fremen, waiting: [guild, harkonnen, atreides, bene-gesserit, emperor]}
  - fremen done
  - expect:
      public:
        prompt.factions: [guild]
        queue: {done: [fremen], current: guild, waiting: [harkonnen, atreides, bene-gesserit, emperor]}
  - guild done
  - expect:
      public: {prompt.factions: [harkonnen]}
  - harkonnen done
  - expect:
      public: {prompt.factions: [atreides]}
      emperor: {queue: {done: [fremen, guild, harkonnen], current: atreides, waiting: [bene-gesserit, emperor]}}
  - atreides done
  - expect:
      public: {prompt.factions: [bene-gesserit]}
  - bene-gesserit done
  - expect:
      public:
        prompt.factions: [emperor]
        queue: {done: [fremen, guild, harkonnen, atreides, bene-gesserit], current: emperor, waiting: []}
  - emperor done
  - expect:
      public: {phase: bidding, queue: none}
      guild: {spice: 0}
      bene-gesserit: {spice: 5}
