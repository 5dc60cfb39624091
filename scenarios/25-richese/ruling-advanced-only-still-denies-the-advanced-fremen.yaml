title: Under advanced-only Richese in Tuek's Sietch still denies the Fremen their special victory in the Advanced game
cites:
  - richese.fremen-victory: choam-richese p6
start:
  game: advanced
  factions: {richese: 8, fremen: 11}
  turns: 1
  rulings: {richese-tueks-in-basic: advanced-only}
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: tueks-sietch}
  - until: game-over
  - expect:
      public: {victory: default}
