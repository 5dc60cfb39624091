title: Two different poison weapons are not duplicates
cites:
  - choam.duplicates-exact: choam-richese p10
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [chaumas]}
    treachery: [chaumurky]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [chaumas]
    refused: [choam.duplicates-exact, choam.sell-duplicates]
  - expect:
      choam: {hand: [chaumas, chaumurky], spice: 5}  # 2 + 4 - 1
