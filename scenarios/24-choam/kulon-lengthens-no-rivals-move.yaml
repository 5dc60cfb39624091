title: Kulon lengthens no rival's move
cites:
  - choam.worthless.kulon: choam-richese p7
  - movement.on-foot: rulebook p9
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: polar-sink}
  - choam kulon
  - choam move: {forces: 1, from: polar-sink, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: carthag}
    refused: movement.on-foot
