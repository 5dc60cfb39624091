title: The Ixians draw one card more than the row that the cache auction leaves, and look before that auction
cites:
  - ixians.bidding.richese
start:
  game: [basic, advanced]
  factions: {ixians: 8, richese: 11, guild: 14}
  deal:
    hands: {ixians: [kulon], richese: [baliset], guild: [la-la-la]}
    treachery: [lasgun, shield, snooper]
steps:
  - until: {prompt: cache-auction}
branches:
  Richese announces before they look:
    - expect: {ixians: {card-choices: []}}
    - ixians put-back: {card: lasgun}
      refused: ixians.bidding.put-back
  a cache card announced as first waits for them:
    - richese cache-auction: first
    - expect:
        ixians: {card-choices: [lasgun, shield, snooper], prompt.name: put-back, auction: none}
    - ixians put-back: {card: lasgun}
    - expect: {public: {prompt.name: offer}}
  a cache card announced as last shortens the row too:
    - richese cache-auction: last
    - expect:
        ixians: {card-choices: [lasgun, shield, snooper], prompt.name: put-back}
    - ixians put-back: {card: lasgun}
    - expect: {public: {prompt.name: bid, auction.remaining: 1}}
