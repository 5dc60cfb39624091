title: In Basic, the worm after a stopped one brings its Nexus although it finds neither forces nor spice
cites:
  - sandtrout.second-worm: ix-tleilaxu p11
start:
  game: basic
  factions: {atreides: 8, emperor: 11, guild: 14}
  decks: [base, ix-tleilaxu]
  deal:
    spice: [the-great-flat, sandtrout, shai-hulud, shai-hulud, hagga-basin]
steps:
  - until: {prompt: dial}
  - atreides dial: 7
  - guild dial: 7  # the storm is in sector 15, so no spice is placed
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {sandtrout: none, board.hagga-basin.spice: 6}
