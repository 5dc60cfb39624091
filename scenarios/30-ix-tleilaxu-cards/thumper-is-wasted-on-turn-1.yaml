title: Under the ruling wasted a Thumper played on turn 1 is discarded, and brings no Nexus
cites:
  - thumper.first-turn
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  rulings: {thumper-first-turn: wasted}
  deal:
    hands: {emperor: [thumper]}
    spice: [old-gap]
steps:
  - until: spice-blow
  - emperor thumper
  - expect:
      public: {phase: charity, board.old-gap.spice: 6, discards: {treachery: thumper, spice-a: old-gap}}
      emperor: {hand: []}
  - until: {turn: 2, phase: charity}  # nor does its worm come a turn late
  - expect:
      public: {board.old-gap.spice: 6}
