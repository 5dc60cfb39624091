title: The swap is free and private, leaves the bidding order alone, and its card is then sold or returned like any other
cites:
  - ixians.technology.not-a-purchase
start:
  game: advanced
  factions: {emperor: 8, ixians: 11, atreides: 14}
  deal:
    hands: {emperor: [baliset], ixians: [kulon], atreides: [la-la-la]}
    treachery: [lasgun, shield, snooper, hajr]
steps:
  - until: {prompt: technology}
  - ixians technology: kulon
branches:
  nobody pays, and the first player opens:
    - expect:
        ixians: {spice: 10}
        emperor: {spice: 10}
        public: {prompt: {name: bid, factions: [emperor]}, auction.remaining: 2}
  only the Ixians and the Atreides know the card put in:
    - expect:
        ixians: {auction.card: kulon, hand: [lasgun]}
        atreides: {auction.card: kulon, factions.ixians.hand: hidden}
        emperor: {auction.card: hidden, factions.ixians.hand: hidden}
        public: {auction.card: hidden, factions.ixians.hand-size: 1, discards.size: 0}
  its buyer pays the Emperor, and the next opener is the usual one:
    - emperor pass
    - ixians pass
    - atreides bid: 3
    - emperor pass
    - ixians pass
    - expect:
        atreides: {hand: [la-la-la, kulon], spice: 7, auction.card: shield}
        emperor: {spice: 13}
        ixians: {spice: 10, auction.card: hidden, prompt.factions: [ixians]}
  the Ixians may buy it back:
    - emperor pass
    - ixians bid: 1
    - atreides pass
    - emperor pass
    - expect: {ixians: {hand: [lasgun, kulon], spice: 9}}
  unsold, it tops the deck with the rest of the row:
    - emperor pass
    - ixians pass
    - atreides pass
    - expect: {ixians: {hand: [lasgun], discards.size: 0}}
    - until: {turn: 2, prompt: put-back}
    - expect: {ixians: {card-choices: [kulon, shield, snooper, hajr]}}
    - ixians put-back: {card: hajr}
    - expect:
        atreides: {auction.card: kulon}
        ixians: {auction.card: hidden}
