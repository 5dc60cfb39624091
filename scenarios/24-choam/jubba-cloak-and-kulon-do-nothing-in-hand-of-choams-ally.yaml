title: Jubba Cloak and Kulon do nothing in the hand of CHOAM's ally
cites:
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: basic
  factions: {harkonnen: 8, choam: 11, emperor: 14}
  deal:
    hands: {harkonnen: [kulon, jubba-cloak]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: choam
  - choam ally: harkonnen
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: harg-pass@4}
  - harkonnen kulon:
    refused: choam.worthless.effect-instead
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: cielago-east@4}
  - until: {turn: 3, prompt: jubba-cloak}
  - harkonnen jubba-cloak: harg-pass
    refused: choam.worthless.effect-instead
