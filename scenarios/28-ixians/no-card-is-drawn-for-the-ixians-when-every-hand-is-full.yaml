title: When every hand is full no card is drawn for the Ixians to look at
cites:
  - ixians.bidding.look
from: ../openings/ixians-hand-is-full.yaml
deal:
  treachery: [lasgun, chaumas]
steps:
  # On each of turns 2 to 4 the Atreides and the Guild buy one card.
  - until: {prompt: bid}
  - atreides bid: 1
  - guild pass
  - guild bid: 1
  - atreides pass
  - until: {turn: 3, prompt: bid}
  - atreides bid: 1
  - guild pass
  - guild bid: 1
  - atreides pass
  - until: {turn: 4, prompt: bid}
  - atreides bid: 1
  - guild pass
  - guild bid: 1
  - until: {turn: 5, phase: bidding}
  - ixians put-back: {card: stunner}
    refused: ixians.bidding.look
  - until: revival
    without: [ixians.bidding.put-back]
  - expect: {ixians: {card-choices: []}}
