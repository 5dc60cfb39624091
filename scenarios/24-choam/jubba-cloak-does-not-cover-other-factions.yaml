title: Advisors beside CHOAM's cloaked forces are lost to the storm
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: meridian@2}
  - bene-gesserit accompany: meridian@2
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: meridian
  - expect:
      public: {board.meridian: {choam: 2, bene-gesserit: 0}, factions.bene-gesserit.tanks: 1}
