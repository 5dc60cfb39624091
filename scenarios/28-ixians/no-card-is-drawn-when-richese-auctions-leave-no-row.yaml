title: When Richese's two auctions leave no ordinary card, none is drawn for the Ixians
cites:
  - ixians.bidding.look
  - ixians.bidding.richese
start:
  game: advanced
  factions: {ixians: 8, richese: 11}
  deal:
    hands: {ixians: [kulon], richese: [baliset]}
steps:
  - until: {prompt: black-market}
  - richese black-market: {card: baliset, method: silent}
  - richese pass
  - ixians bid: 1
  - richese cache-auction: first
  - expect:
      ixians: {card-choices: [], prompt.name: offer}
  - ixians put-back: {card: lasgun}
    refused: ixians.bidding.look
