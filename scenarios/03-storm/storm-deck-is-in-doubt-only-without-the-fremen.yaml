title: Without the Fremen, the storm deck of an Advanced game rests on an open question
notes: Rests on the option always-deck of the open question storm-deck-without-fremen.
cites:
  - storm.deck: revised-2.3 p4
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  deal:
    storm: [4]
steps:
  - until: {turn: 2, phase: spice-blow}
    applies: [storm-deck-without-fremen]
  - expect:
      public: {storm: 5}  # 1 + 4
