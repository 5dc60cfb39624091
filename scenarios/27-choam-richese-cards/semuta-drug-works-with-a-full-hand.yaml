title: A holder with four cards may swap Semuta Drug for a discard
cites:
  - semuta-drug.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, richese: 14}
  deal:
    hands: {emperor: [lasgun], choam: [kulon]}
    treachery: [shield, snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - emperor semuta-drug: kulon
  - expect:
      emperor: {hand: [lasgun, shield, snooper, kulon]}
