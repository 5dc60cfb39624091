title: The Auditor cannot be put in a Basic plan
cites:
  - choam.auditor.setup: choam-richese p8
start:
  game: basic
  factions: {choam: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
    refused: choam.auditor.setup
  - choam plan: {leader: viscount-tull}
  - expect:
      public: {prompt.name: plan, prompt.factions: [atreides]}
