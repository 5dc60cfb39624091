title: Kulon gives another faction no extra range
cites:
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11}
  deal:
    hands: {atreides: [kulon]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides kulon:
    refused: choam.worthless.effect-instead
