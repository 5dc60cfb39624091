title: Under unordered all Advanced factions are asked at once, and each still claims once and shows what it held
cites:
  - charity.unordered: rulebook p8
  - charity.shows-spice
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  rulings: {charity-order: unordered}
steps:
  - until: charity
  - fremen bribe: {to: emperor, spice: 3}
  - guild bribe: {to: emperor, spice: 4}
  - until: {prompt: charity}
  - expect:
      public: {prompt.factions: [fremen, emperor, guild], queue: none}
  - guild claim-charity
  - expect:
      public: {factions.guild.shown-spice: 1}
      guild: {spice: 2}
  - guild bribe: {to: emperor, spice: 2}
  - guild claim-charity:
    refused: charity.once
  - guild done
  - emperor done
  - fremen claim-charity
  - fremen done
  - expect:
      public: {phase: bidding}
      fremen: {spice: 2}
