title: Two projectile weapons, or two different defenses, are not duplicates
cites:
  - choam.duplicates-exact: choam-richese p10
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {choam: [crysknife]}
    treachery: [stunner, shield, snooper, hajr]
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
  - choam sell: [stunner]
    refused: choam.duplicates-exact
  - choam sell: [shield]
    refused: [choam.duplicates-exact, choam.sell-duplicates]
  - choam sell: [snooper]
    refused: [choam.duplicates-exact, choam.sell-duplicates]
  - choam sell: [hajr]
    refused: [choam.duplicates-exact, choam.sell-duplicates]
