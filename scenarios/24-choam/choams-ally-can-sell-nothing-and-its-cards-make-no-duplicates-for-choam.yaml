title: CHOAM's ally can sell nothing, and its cards make no duplicates for CHOAM
cites:
  - choam.sell-duplicates: choam-richese p7
  - choam.sell-worthless: choam-richese p7
start:
  game: basic
  factions: {harkonnen: 8, choam: 11, emperor: 14}
  deal:
    hands: {harkonnen: [kulon, shield], choam: [shield]}
    treachery: [shield]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: choam
  - choam ally: harkonnen
  - until: {phase: charity, prompt: phase-end}
  - harkonnen sell: [kulon]
    refused: choam.sell-worthless
  - harkonnen sell: [shield]
    refused: [choam.sell-duplicates, choam.sell-worthless]
  - choam sell: [shield]
    refused: [choam.sell-duplicates, choam.duplicates-exact]
