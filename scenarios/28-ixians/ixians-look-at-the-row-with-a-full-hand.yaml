title: With a full hand the Ixians still look, at one card more than there are factions with room
cites:
  - ixians.bidding.look
from: ../openings/ixians-hand-is-full.yaml
deal:
  treachery: [lasgun, chaumas]
steps:
  - until: {prompt: put-back}
  - expect:
      ixians: {card-choices: [hajr, lasgun, chaumas]}
  - ixians put-back: {card: chaumas, end: top}
  - expect:
      atreides: {auction.card: hajr, auction.remaining: 1, prompt.factions: [atreides]}
