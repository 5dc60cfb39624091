title: The Ixians look at two cards when the cache auction leaves a row of one
cites:
  - ixians.bidding.look
  - ixians.bidding.richese
start:
  game: [basic, advanced]
  factions: {ixians: 8, richese: 11}
  deal:
    treachery: [lasgun, shield]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: last
  - expect: {ixians: {card-choices: [lasgun, shield], prompt.name: put-back}}
