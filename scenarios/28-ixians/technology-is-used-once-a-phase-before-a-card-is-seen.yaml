title: Technology is used once a phase, on any one ordinary card, before the Atreides see it or anyone bids
cites:
  - ixians.technology: revised-2.3 p32
start:
  game: advanced
  factions: {atreides: 8, ixians: 11}
  deal:
    hands: {atreides: [baliset], ixians: [kulon]}
    treachery: [lasgun, shield, snooper]
branches:
  the card is taken unseen:
    - until: {prompt: technology}
    - expect:
        ixians: {auction: none, card-choices: [], prompt.factions: [ixians]}
        atreides: {auction: none}
    - ixians technology: kulon
    - expect: {ixians: {hand: [lasgun], auction.remaining: 1}}
  declining keeps it for the last card:
    - until: {prompt: bid}
    - atreides bid: 1
    - ixians pass
    - ixians technology: kulon
    - expect:
        ixians: {hand: [shield]}
        atreides: {hand: [baliset, lasgun], auction.card: kulon, auction.remaining: 0}
  a card just bought may be put in:
    - until: {prompt: bid, faction: ixians}
    - ixians bid: 1
    - atreides pass
    - ixians technology: lasgun
    - expect: {ixians: {hand: [kulon, shield]}, atreides: {auction.card: lasgun}}
  not twice for one card:
    - until: {prompt: technology}
    - ixians technology: kulon
    - ixians technology: lasgun
      refused: ixians.technology
  not again for the next card, but again next turn:
    - until: {prompt: technology}
    - ixians technology: kulon
    - atreides bid: 1
    - ixians pass
    - ixians technology: lasgun
      refused: ixians.technology
    - until: {turn: 2, prompt: technology}
    - ixians technology: lasgun
    - expect: {ixians: {hand: [shield]}, atreides: {auction.card: lasgun}}
  not once the Atreides have seen the card:
    - until: {prompt: bid}
    - ixians technology: kulon
      refused: ixians.technology
  not after a bid:
    - until: {prompt: bid}
    - atreides bid: 1
    - ixians technology: kulon
      refused: ixians.technology
  not before the row is formed:
    - until: {prompt: put-back}
    - ixians technology: kulon
      refused: ixians.technology
  not with a card that they do not hold:
    - until: {prompt: technology}
    - ixians technology: snooper
      refused: ixians.technology
  not by another faction:
    - until: {prompt: technology}
    - atreides technology: baliset
      refused: ixians.technology
