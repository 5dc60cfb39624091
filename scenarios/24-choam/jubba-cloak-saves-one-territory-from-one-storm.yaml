title: Jubba Cloak saves CHOAM's forces in one territory from the storm, but not the spice or its forces elsewhere
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak]}
    spice: [cielago-south]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 3, to: cielago-south@2}  # 2 + 6 - 6 = 2 spice
  - choam move: {forces: 1, from: cielago-south, to: meridian@2}
  - until: {turn: 2, phase: storm}
  - expect:
      public: {board.cielago-south.spice: 8}  # 12 - 2 for each of 2 forces
  - until: {prompt: jubba-cloak}
branches:
  the cloak is used:
    - choam jubba-cloak: cielago-south
    - expect:
        public: {board.cielago-south: {choam: 2, spice: 0}, board.meridian.choam: 0, discards.treachery: jubba-cloak}
        choam: {tanks: 1, hand: [], spice: 6}
  the cloak is kept:
    - until: spice-blow
    - expect:
        choam: {tanks: 3, hand: [jubba-cloak]}
