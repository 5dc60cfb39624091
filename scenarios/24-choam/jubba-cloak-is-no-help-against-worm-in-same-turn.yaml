title: Jubba Cloak is no help against a worm in the same turn
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak]}
    spice: [cielago-south, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: cielago-south@2}
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: cielago-south
  - expect:
      choam: {tanks: 0}
  - until: {turn: 2, prompt: nexus}
  - expect:
      choam: {tanks: 2}
