title: Jubba Cloak saves CHOAM's forces from a storm moved by Weather Control, and not the spice under them
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: basic
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [jubba-cloak], emperor: [weather-control]}
    spice: [cielago-south]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 3, to: cielago-south@2}  # they collect 6 of the 12 spice
  - until: {turn: 2, prompt: storm-cards}
  - emperor weather-control: 6
  - choam jubba-cloak: cielago-south
  - expect:
      choam: {storm: 7, tanks: 0, board.cielago-south: {choam: 3, spice: 0}}
