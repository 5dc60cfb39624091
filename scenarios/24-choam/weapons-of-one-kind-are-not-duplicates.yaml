title: Two projectile weapons, or two special weapons, are not duplicates
cites:
  - choam.duplicates-exact: choam-richese p10
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [crysknife]}
    treachery: [stunner, lasgun, artillery-strike]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [stunner]
    refused: choam.duplicates-exact
  - choam sell: [lasgun]
    refused: [choam.duplicates-exact, choam.sell-duplicates]
