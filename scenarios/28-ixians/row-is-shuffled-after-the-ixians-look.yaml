title: The row is shuffled, so the Ixians do not know which card is up for bid, and unsold cards return above the one put on top
cites:
  - ixians.bidding.shuffle
start:
  game: [basic, advanced]
  factions: {atreides: 8, ixians: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], ixians: [kulon], guild: [la-la-la]}
    treachery: [lasgun, shield, snooper, hajr, chaumas]
    row: [hajr, snooper, shield]
steps:
  - until: {prompt: put-back}
  - ixians put-back: {card: lasgun, end: top}
branches:
  the cards come up in a new order:
    - expect:
        atreides: {auction.card: hajr}
        ixians: {auction.card: hidden, card-choices: []}
    - atreides bid: 1
    - ixians pass
    - guild pass
    - expect:
        atreides: {auction.card: snooper}
        ixians: {auction.card: hidden}
  two unsold cards lie above the Lasgun:
    - atreides bid: 1
    - until: {turn: 2, prompt: put-back}
    - ixians put-back: {card: chaumas}
    # This row is left open, so it comes up as it was drawn.
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - expect: {atreides: {hand: [baliset, hajr, snooper], auction.card: shield}}
    - atreides bid: 1
    - ixians pass
    - guild pass
    - expect: {atreides: {auction.card: lasgun}}
