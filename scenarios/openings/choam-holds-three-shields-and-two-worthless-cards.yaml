title: CHOAM fills its hand on turn 1, and the end of Bidding is at hand
cites:
  - choam.hand-limit: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {choam: [shield], atreides: [karama], emperor: [jubba-cloak]}
    treachery: [shield, shield, baliset, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: bidding, prompt: phase-end}
  - expect:
      choam: {hand: [shield, shield, shield, baliset, kulon], spice: 6}  # 2 + 8 - 4
