title: CHOAM may buy a fifth card but not a sixth
cites:
  - choam.hand-limit: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 5, emperor: 8, atreides: 11, guild: 14, fremen: 17}
  deal:
    hands: {choam: [lasgun]}
    treachery: [shield, snooper, hajr, stunner, crysknife]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - emperor pass
  - atreides pass
  - guild pass
  - fremen pass
  - until: {prompt: bid, faction: fremen}
  - fremen pass
  - expect:
      choam: {hand: [lasgun, shield, snooper, hajr, stunner], spice: 8}  # 2 + 10 - 4
      public: {prompt.name: bid, prompt.factions: [emperor], factions.choam.hand-size: 5}
  - choam bid: 1
    refused: [choam.hand-limit, bidding.full-hand-passes]
