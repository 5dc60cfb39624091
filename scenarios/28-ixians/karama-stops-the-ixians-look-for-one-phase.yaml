title: A Karama played before the draw leaves the usual row, which the Ixians do not see, for that phase
cites:
  - ixians.karama.bidding: ix-tleilaxu p12
start:
  game: [basic, advanced]
  factions: {atreides: 8, ixians: 11}
  deal:
    hands: {atreides: [karama], ixians: [kulon]}
    treachery: [lasgun, shield, snooper, hajr, chaumas]
steps:
  - until: bidding
branches:
  two cards are dealt and none is returned:
    - atreides karama: {cancel: ixian-bidding}
    - expect:
        atreides: {hand: [], auction.card: lasgun, auction.remaining: 1}
        ixians: {card-choices: [], auction.card: hidden, prompt.name: bid}
    - ixians put-back: {card: lasgun}
      refused: ixians.karama.bidding
  they look again next turn, from the third card on:
    - atreides karama: {cancel: ixian-bidding}
    - atreides bid: 1
    - ixians pass
    - ixians bid: 1
    - until: {turn: 2, prompt: put-back}
    - expect: {ixians: {card-choices: [snooper, hajr, chaumas]}}
  once they have looked it is too late:
    - until: {prompt: put-back}
    - atreides karama: {cancel: ixian-bidding}
      refused: [ixians.karama.bidding, karama.cancel]
