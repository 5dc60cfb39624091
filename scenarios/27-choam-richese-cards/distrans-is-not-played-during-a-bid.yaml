title: Distrans is refused from the first bid or pass on a card, or the opening of a Richese auction, until it is paid for
cites:
  - distrans.timing: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [lasgun], atreides: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - atreides pass
  - richese pass
branches:
  before the first bid:
    - emperor distrans: {card: lasgun, to: atreides}
    - expect:
        atreides: {hand: [shield, lasgun]}
  after a pass:
    - emperor pass
    - emperor distrans: {card: lasgun, to: atreides}
      refused: distrans.timing
  after a bid, until the card is sold:
    - emperor pass
    - atreides pass
    - richese bid: 1
    - emperor distrans: {card: lasgun, to: atreides}
      refused: distrans.timing
    - emperor pass
    - atreides pass
    - emperor distrans: {card: lasgun, to: atreides}
    - expect:
        atreides: {hand: [shield, lasgun]}
  in a richese auction:
    - until: {turn: 2, phase: bidding}
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: once-around, direction: clockwise}
    - emperor distrans: {card: lasgun, to: atreides}
      refused: distrans.timing
