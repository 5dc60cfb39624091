title: Under the ruling look-first the Ixians see the row before a first cache card is offered
cites:
  - ixians.bidding.richese
start:
  game: [basic, advanced]
  factions: {ixians: 8, richese: 11, guild: 14}
  rulings: {ixian-look-and-cache-auction: look-first}
  deal:
    treachery: [lasgun, shield, snooper]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - expect:
      public: {prompt.name: put-back}
      ixians: {card-choices: [lasgun, shield, snooper]}  # three bidders, less the cache card, and one more
  - ixians put-back: snooper
  - expect:
      public: {prompt.name: offer}
