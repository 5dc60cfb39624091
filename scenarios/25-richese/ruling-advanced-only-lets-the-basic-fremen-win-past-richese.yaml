title: Under advanced-only Richese in Tuek's Sietch does not deny the Fremen their special victory in the Basic game
cites:
  - fremen.special-victory: rulebook p16
start:
  game: basic
  factions: {richese: 8, fremen: 11, guild: 14}
  turns: 1
  rulings: {richese-tueks-in-basic: advanced-only}
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: tueks-sietch}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: tueks-sietch, against: guild}
  - richese plan: {leader: ein-calimar}
  - guild plan: {leader: guild-rep}
  - until: game-over
  - expect:
      public: {winners: [fremen], victory: fremen, board.tueks-sietch.richese: 1}
