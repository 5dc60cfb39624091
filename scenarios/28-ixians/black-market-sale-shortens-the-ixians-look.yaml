title: The Ixians do not see a Black Market card, and draw one card fewer if it is sold
cites:
  - ixians.bidding.richese
start:
  game: advanced
  factions: {ixians: 8, richese: 11, guild: 14}
  deal:
    hands: {ixians: [kulon], richese: [baliset], guild: [la-la-la]}
    treachery: [lasgun, shield, snooper]
steps:
  - until: {prompt: black-market}
  - richese black-market: {card: baliset, method: silent}
  - expect:
      ixians: {auction.card: hidden, card-choices: []}
  - ixians pass
  - richese pass
branches:
  sold:
    - guild bid: 1
    - richese cache-auction: last
    - expect: {ixians: {card-choices: [lasgun, shield]}}  # 3 - 1 - 1 + 1
  unsold:
    - guild pass
    - richese cache-auction: last
    - expect: {ixians: {card-choices: [lasgun, shield, snooper]}}  # 3 - 1 + 1
