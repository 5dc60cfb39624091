title: After three turns of bidding both factions hold four cards
cites:
  - bidding.sale: rulebook p8
  - bidding.full-hand-passes: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [baliset], guild: [kulon]}
    treachery: [shield, snooper, lasgun, crysknife, chaumas, hajr]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - guild pass
  - guild pass
  - emperor bid: 1
  - guild pass
  - until: {turn: 2, phase: bidding, faction: emperor}
  - emperor pass
  - guild bid: 1
  - emperor pass
  - guild bid: 1
  - emperor pass
  - until: {turn: 3, phase: bidding, faction: emperor}
  - emperor bid: 1
  - guild pass
  - guild bid: 1  # nobody else has room, so the card is sold
  - expect:
      public: {phase: revival}
      emperor: {hand: [baliset, shield, snooper, chaumas], spice: 10}
      guild: {hand: [kulon, lasgun, crysknife, hajr]}  # 10 - 3 + 3
