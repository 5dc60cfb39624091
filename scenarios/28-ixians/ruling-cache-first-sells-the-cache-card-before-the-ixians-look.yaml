title: Under the ruling cache-first the Ixians see the row only after a first cache card is sold
cites:
  - ixians.bidding.richese
start:
  game: [basic, advanced]
  factions: {ixians: 8, richese: 11, guild: 14}
  rulings: {ixian-look-and-cache-auction: cache-first}
  deal:
    treachery: [lasgun, shield, snooper]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - expect:
      public: {prompt.name: offer}
      ixians: {card-choices: []}
  - richese offer: {card: distrans, method: silent}
  - guild bid: 1
  - ixians pass
  - richese pass
  - expect:
      public: {prompt.name: put-back}
      guild: {spice: 4, hand-size: 2}
      ixians: {card-choices: [lasgun, shield, snooper]}  # three bidders, less the cache card, and one more
  - ixians put-back: snooper
  - expect:
      public: {prompt.name: bid, auction.remaining: 1}
