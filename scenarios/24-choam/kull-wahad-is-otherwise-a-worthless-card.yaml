title: CHOAM may sell Kull Wahad like any worthless card
cites:
  - choam.sell-worthless: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad]}
steps:
  - until: {phase: storm, prompt: phase-end}
  - choam sell: [kull-wahad]
  - expect:
      choam: {spice: 4, hand: []}
