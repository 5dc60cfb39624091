title: Distrans passes one other card to any faction with room, unseen, and is discarded
cites:
  - distrans.give: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14, fremen: 17}
  deal:
    hands: {emperor: [lasgun], atreides: [shield], fremen: [snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - atreides pass
  - richese pass
  - fremen pass
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {phase: shipment, faction: atreides}
branches:
  the gift:
    - emperor distrans: {card: lasgun, to: atreides}
    - expect:
        atreides: {hand: [shield, lasgun]}
        emperor: {hand: []}
        fremen: {factions.atreides.hand: hidden, discards: {treachery: distrans, size: 1}}
  not to a full hand:
    - emperor distrans: {card: lasgun, to: richese}
      refused: distrans.give
  not itself:
    - emperor distrans: {card: distrans, to: atreides}
      refused: distrans.give
  not to oneself:
    - emperor distrans: {card: lasgun, to: emperor}
      refused: distrans.give
  not a card that is not held:
    - emperor distrans: {card: snooper, to: atreides}
      refused: distrans.give
  not without distrans:
    - atreides distrans: {card: shield, to: fremen}
      refused: distrans.give
