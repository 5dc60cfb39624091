title: All five worthless cards sell for 2 spice each, together or one by one
cites:
  - choam.sell-worthless: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {choam: [baliset]}
    treachery: [jubba-cloak, kulon, la-la-la, trip-to-gamont]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
branches:
  together:
    - choam sell: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont]
    - expect:
        choam: {spice: 16, hand: []}
        emperor: {spice: 14}
        public: {discards.size: 5}
  one by one:
    - choam sell: [trip-to-gamont]
    - choam sell: [la-la-la]
    - until: {phase: revival, prompt: phase-end}
    - choam sell: [kulon]
    - expect:
        choam: {spice: 12, hand: [baliset, jubba-cloak]}
