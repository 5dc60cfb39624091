title: Under the ruling shuffled-back a Sandtrout drawn on turn 1 stops no worm, and can be drawn again
cites:
  - sandtrout.ends-alliances: ix-tleilaxu p11
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  decks: [base, ix-tleilaxu]
  rulings: {sandtrout-first-turn: shuffled-back}
  deal:
    spice: [sandtrout, old-gap, shai-hulud, hagga-basin, sandtrout, broken-land]
steps:
  - until: charity
  - expect:
      public: {sandtrout: none, board.old-gap.spice: 6}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {board.old-gap.spice: 0, board.hagga-basin.spice: 6}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {turn: 3, phase: charity}
  - expect:
      public: {sandtrout: waiting, factions.atreides.ally: none}
