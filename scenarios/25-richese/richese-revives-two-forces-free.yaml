title: Richese's free revival is two forces
cites:
  - richese.setup: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: talis-balt}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: revival, faction: richese}
  - richese revive: {forces: 2}
  - expect:
      richese: {spice: 2, tanks: 1}  # 5 - 3 to ship
  - richese revive: {forces: 1}
  - expect:
      richese: {spice: 0, tanks: 0, reserves: 20}
