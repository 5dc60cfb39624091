title: With the Fremen seated the storm deck needs no ruling, and a used card first goes back into it on turn 2
cites:
  - storm.deck: revised-2.3 p4
  - storm.deck-replacement: revised-2.3 p4
start:
  game: advanced
  factions: {fremen: 8, guild: 11}
  deal:
    storm: [4, 4]
steps:
  - until: {turn: 1, phase: spice-blow}
    without: [storm.deck-replacement]
  - until: {turn: 2, phase: spice-blow}
    applies: [storm.deck, storm.deck-replacement]
    without: [storm-deck-without-fremen]
  - expect:
      fremen: {storm: 5, next-storm: 4}  # 1 + 4
