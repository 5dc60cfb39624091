title: Spare Cheap Heroes and Snoopers sell for 3 each, from a full hand
cites:
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14, guild: 17}
  deal:
    hands: {choam: [cheap-hero]}
    treachery: [cheap-hero, cheap-hero, snooper, snooper]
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
  - choam sell: [cheap-hero, cheap-hero, snooper]
  - expect:
      choam: {spice: 15, hand: [cheap-hero, snooper]}  # 2 + 8 - 4 + 9
