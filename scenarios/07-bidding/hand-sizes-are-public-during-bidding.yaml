title: Hand sizes show from the opening of Bidding to its close, and the cards never do
cites:
  - bidding.declare-hands: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
steps:
  - until: {phase: charity, faction: emperor}
  - expect:
      emperor: {factions.harkonnen.hand-size: hidden, hand-size: 1}
  - until: {phase: bidding, faction: emperor}
  - expect:
      public: {factions.emperor.hand-size: 1, factions.harkonnen.hand-size: 2, factions.harkonnen.hand: hidden}
  - emperor bid: 1
  - harkonnen pass
  - expect:
      harkonnen: {factions.emperor.hand-size: 2, factions.emperor.hand: hidden}
  - harkonnen pass
  - emperor pass
  - expect:
      public: {phase: revival, factions.emperor.hand-size: hidden}
      harkonnen: {factions.emperor.hand-size: hidden}
