title: Spare Karamas, Cheap Heroes, Truthtrances and Snoopers sell for 3 spice each
cites:
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {choam: [karama]}
    treachery: [karama, cheap-hero, cheap-hero, truthtrance, truthtrance, snooper, snooper]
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
  - choam sell: [karama, cheap-hero]
  - expect:  # 10 - 4 + 6
      choam: {spice: 12, hand: [karama, cheap-hero, truthtrance]}
  - until: {turn: 2, prompt: bid}
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [truthtrance]
  - expect:  # 12 + 8 - 1 + 3
      choam: {spice: 22, hand: [karama, cheap-hero, truthtrance]}
  - until: {turn: 3, prompt: bid}
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [snooper, snooper]
    refused: choam.sell-duplicates
  - choam sell: [snooper]
  - expect:  # 22 + 8 - 2 + 3
      choam: {spice: 31}
