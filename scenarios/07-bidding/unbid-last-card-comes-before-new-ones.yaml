title: An unsold last card lies on top of the deck, ahead of cards never dealt
cites:
  - bidding.all-pass: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  deal:
    hands: {emperor: [baliset], fremen: [kulon]}
    treachery: [lasgun, stunner, shield]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - fremen pass
  - fremen pass
  - emperor pass
  - until: {turn: 2, phase: bidding, faction: emperor}
  - emperor pass
  - fremen bid: 1
  - emperor pass
  - fremen pass
  - emperor bid: 1
  - fremen pass
  - expect:
      fremen: {hand: [kulon, stunner]}
      emperor: {hand: [baliset, lasgun, shield]}
