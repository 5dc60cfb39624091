title: CHOAM sells Kull Wahad as a Worthless card, and a Shield Snooper is no duplicate of a Shield or a Snooper
cites:
  - ix-tleilaxu.plain-cards
  - choam.sell-worthless: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {choam: [kull-wahad]}
    treachery: [shield-snooper, shield, snooper]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [shield-snooper]
    refused: [choam.sell-duplicates, choam.sell-worthless]
  - choam sell: [shield]
    refused: [choam.sell-duplicates, choam.sell-worthless]
  - choam sell: [snooper]
    refused: [choam.sell-duplicates, choam.sell-worthless]
  - choam sell: [kull-wahad]
  - expect:
      choam: {spice: 7, hand: [shield-snooper, shield, snooper]}  # 2 + 6 - 3 + 2
