title: When one card is due the Ixians look at two, and so choose the card that is sold
cites:
  - ixians.bidding.look
  - ixians.bidding.put-back
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11}
  deal:
    treachery: [shield, snooper, kulon, lasgun, hajr]
steps:
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {turn: 2, prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {turn: 3, prompt: put-back}
  - expect: {ixians: {hand-size: 4, card-choices: [lasgun, hajr]}}
branches:
  the first goes to the bottom:
    - ixians put-back: {card: lasgun, end: bottom}
    - expect: {atreides: {auction.card: hajr, auction.remaining: 0}}
  the second goes on top:
    - ixians put-back: {card: hajr, end: top}
    - expect: {atreides: {auction.card: lasgun, auction.remaining: 0}}
