title: Sandtrout and the Cheap Hero traitor card come with the box's cards, though neither of its factions plays
cites:
  - ix-tleilaxu.other-decks: ix-tleilaxu p4
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  deal:
    traitors: {emperor: [cheap-hero]}
    spice: [old-gap, hagga-basin, sandtrout]
steps:
  - until: {turn: 3, phase: charity}
  - expect:
      emperor: {traitors: [cheap-hero]}
      public: {sandtrout: waiting}
