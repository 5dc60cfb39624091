title: Under the ruling refused Thumper cannot be played on turn 1, and can on turn 2
cites:
  - thumper.first-turn
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  rulings: {thumper-first-turn: refused}
  deal:
    hands: {emperor: [thumper]}
    spice: [old-gap]
steps:
  - until: spice-blow
  - emperor thumper:
    refused: thumper.first-turn
  - until: {turn: 2, phase: spice-blow}
  - emperor thumper
  - expect:
      public: {prompt.name: nexus, board.old-gap.spice: 0}
