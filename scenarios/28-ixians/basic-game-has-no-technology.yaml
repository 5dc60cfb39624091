title: In the Basic game the Ixians cannot swap a card of the row
cites:
  - ixians.technology: revised-2.3 p32
start:
  game: basic
  factions: {ixians: 8, atreides: 11}
  deal:
    hands: {ixians: [kulon]}
    treachery: [lasgun, shield, snooper]
steps:
  - until: {prompt: put-back}
  - ixians put-back: {card: snooper}
  - ixians technology: kulon
    refused: ixians.technology
  - expect: {ixians: {hand: [kulon]}, atreides: {auction.card: lasgun}}
