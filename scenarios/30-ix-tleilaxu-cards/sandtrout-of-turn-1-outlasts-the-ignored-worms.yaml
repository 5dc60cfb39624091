title: Under the ruling waits a Sandtrout drawn on turn 1 is not used up by that turn's worm, and stops the next turn's
cites:
  - sandtrout.waits
  - sandtrout.stops-worm: ix-tleilaxu p11
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  rulings: {sandtrout-first-turn: waits}
  deal:
    spice: [sandtrout, shai-hulud, old-gap, shai-hulud, hagga-basin]
steps:
  - until: charity
  - expect:
      public: {sandtrout: waiting, board.old-gap.spice: 6}
  - until: {turn: 2, phase: charity}  # idle play would fail at a Nexus
  - expect:
      public: {sandtrout: none, board.hagga-basin.spice: 12}
