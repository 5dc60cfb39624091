title: With six factions bidding the Ixians look at seven cards
cites:
  - ixians.bidding.look
  - ixians.bidding.put-back
start:
  game: [basic, advanced]
  factions: {ixians: 8, choam: 11, atreides: 14, emperor: 17, guild: 2, tleilaxu: 5}
  deal:
    treachery: [lasgun, shield, snooper, hajr, kulon, baliset, karama]
steps:
  - until: {prompt: put-back}
  - expect: {ixians: {card-choices: [lasgun, shield, snooper, hajr, kulon, baliset, karama]}}
  - ixians put-back: {card: lasgun, end: bottom}
  - expect: {atreides: {auction.card: shield, auction.remaining: 5}}
