title: Under the ruling end-is-public the card that the Ixians put back still stays face down
cites:
  - ixians.bidding.put-back
notes: No view shows to which end the card went, so this checks only that the card is not shown.
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11}
  rulings: {ixian-put-back-secrecy: end-is-public}
  deal:
    treachery: [lasgun, shield, snooper]
steps:
  - until: {prompt: put-back}
  - ixians put-back: {card: lasgun, end: bottom}
  - expect:
      atreides: {auction.card: shield, factions.ixians.card-choices: hidden}
      public: {discards.treachery: none, discards.size: 0}
