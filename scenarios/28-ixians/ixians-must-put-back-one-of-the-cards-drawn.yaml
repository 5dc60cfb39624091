title: The Ixians must put back exactly one of the cards drawn, whichever they like, before anyone bids
cites:
  - ixians.bidding.put-back
start:
  game: [basic, advanced]
  factions: {atreides: 8, ixians: 11}
  deal:
    hands: {ixians: [kulon], atreides: [baliset]}
    treachery: [lasgun, shield, snooper]
branches:
  the first:
    - until: {prompt: put-back}
    - ixians put-back: {card: lasgun, end: top}
    - expect:
        atreides: {auction.card: shield, auction.remaining: 1}
        ixians: {hand: [kulon], discards.size: 0}
  the second:
    - until: {prompt: put-back}
    - ixians put-back: {card: shield, end: bottom}
    - atreides bid: 1
    - ixians pass
    - expect:
        atreides: {hand: [baliset, lasgun], auction.card: snooper, auction.remaining: 0}
        ixians: {hand: [kulon], discards.size: 0}
  not a card from their hand:
    - until: {prompt: put-back}
    - ixians put-back: {card: kulon}
      refused: ixians.bidding.put-back
  not a card that is still in the deck:
    - until: {prompt: put-back}
    - ixians put-back: {card: hajr}
      refused: ixians.bidding.put-back
  they cannot decline:
    - until: {prompt: put-back}
    - expect: {ixians: {prompt.name: put-back}}
    - ixians pass:
      refused: game.out-of-turn
    - atreides bid: 1
      refused: game.out-of-turn
  no other faction puts one back:
    - until: {prompt: put-back}
    - atreides put-back: {card: lasgun}
      refused: ixians.bidding.put-back
  not a second card:
    - until: {prompt: put-back}
    - ixians put-back: {card: lasgun}
    - ixians put-back: {card: snooper}
      refused: ixians.bidding.put-back
  not before Bidding:
    - until: charity
    - ixians put-back: {card: lasgun}
      refused: ixians.bidding.put-back
