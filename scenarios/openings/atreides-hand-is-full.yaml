title: The Atreides buy all three cards of turn 1 and hold four
cites:
  - bidding.one-at-a-time: rulebook p8
  - bidding.end: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], emperor: [kulon], guild: [la-la-la]}
    treachery: [shield, snooper, truthtrance]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - emperor pass
  - guild pass
  - emperor pass
  - guild pass
  - atreides bid: 1
  - emperor pass
  - guild pass
  - guild pass
  - atreides bid: 1
  - emperor pass
  - guild pass
  - expect:
      public: {phase: revival, auction: none}
      atreides: {hand: [baliset, shield, snooper, truthtrance], spice: 7}
      emperor: {spice: 13}
