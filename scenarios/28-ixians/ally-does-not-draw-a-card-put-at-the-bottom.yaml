title: The ally's replacement is the next card of the deck if the Ixians put theirs at the bottom
cites:
  - ixians.ally.replace-card
  - ixians.bidding.put-back
from: ../openings/ixians-ally-with-the-guild.yaml
deal:
  treachery: [chaumas]
steps:
  - ixians put-back: {card: hajr, end: bottom}
  - guild bid: 1
  - ixians pass
  - emperor pass
  - guild replace-card
  - expect: {guild: {hand: [karama, chaumas]}}
