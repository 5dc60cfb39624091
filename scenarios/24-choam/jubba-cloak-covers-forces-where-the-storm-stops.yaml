title: Jubba Cloak saves forces in the sector where the storm stops, and is no cover from a worm
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: basic
  factions: {choam: 8, emperor: 11}
  deal:
    hands: {choam: [jubba-cloak]}
    spice: [cielago-north, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: cielago-north@3}
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: cielago-north
  - expect:
      choam: {storm: 3, board.cielago-north.choam: 2}
  - until: {prompt: nexus}
  - expect:
      choam: {tanks: 2}
