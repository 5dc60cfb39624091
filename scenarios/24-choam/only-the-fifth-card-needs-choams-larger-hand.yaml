title: CHOAM buys up to four cards like anyone else, and the fifth by its own hand limit
cites:
  - choam.hand-limit: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11, harkonnen: 14, guild: 17}
steps:
  - until: {phase: bidding, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: guild}
  - guild pass:
    without: [choam.hand-limit]
  - expect:
      choam: {hand-size: 4}
  - guild pass
  - choam bid: 1
  - until: revival
    applies: [choam.hand-limit]
  - expect:
      choam: {hand-size: 5, spice: 6}  # 2 + 8 of income - 4
