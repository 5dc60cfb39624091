title: Portable Snooper and Snooper cannot be sold as copies of each other
cites:
  - choam.duplicates-exact: choam-richese p10
start:
  game: [basic, advanced]
  factions: {choam: 8, richese: 11}
  deal:
    hands: {choam: [snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [snooper]
    refused: [choam.duplicates-exact, choam.sell-duplicates]
  - choam sell: [portable-snooper]
    refused: [choam.duplicates-exact, choam.sell-duplicates]
  - expect:
      choam: {hand: [snooper, portable-snooper]}
