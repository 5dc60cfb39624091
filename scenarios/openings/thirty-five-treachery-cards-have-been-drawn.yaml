title: Thirty-five treachery cards have been drawn, twelve are discarded, and the Bidding of turn 6 is at hand
cites:
  - choam.sell-worthless: choam-richese p7
notes: Seven cards are dealt at the start, five in each of five turns, and three as Harkonnen bonuses.
start:
  game: basic
  factions: {choam: 2, emperor: 5, atreides: 8, guild: 11, richese: 14, harkonnen: 17}
  deal:
    hands: {choam: [baliset]}
    treachery: [jubba-cloak, kulon, la-la-la, trip-to-gamont, any, shield, shield, shield, shield, any, snooper, snooper, snooper, snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 1
  - choam pass
  - emperor pass
  - guild pass
  - richese pass
  - harkonnen pass
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: phase-end}
  - choam sell: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont]
  - until: {phase: shipment, faction: atreides}
  - atreides ornithopter: one-group
  - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
  - until: {turn: 2, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: phase-end}
  - choam sell: [shield, shield, shield]
  - until: {turn: 3, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: phase-end}
  - choam sell: [snooper, snooper, snooper]
  - until: {turn: 4, prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: richese}
  - richese pass
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {turn: 5, prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: choam}
  - choam pass
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 6, phase: bidding}
  - expect:
      public: {discards.size: 12}
