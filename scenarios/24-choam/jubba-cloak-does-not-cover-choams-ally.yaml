title: The forces of CHOAM's ally beside its cloaked forces are lost to the storm
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: advanced
  factions: {bene-gesserit: 8, choam: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak]}
    storm: [1, 3]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: bene-gesserit
  - bene-gesserit ally: choam
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: harg-pass@4}
  - bene-gesserit accompany: harg-pass@4
  - until: {turn: 3, prompt: jubba-cloak}
  - choam jubba-cloak: harg-pass
  - expect:
      public: {board.harg-pass: {choam: 2, bene-gesserit: 0}, factions.bene-gesserit.tanks: 1}
