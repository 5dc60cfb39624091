title: Richese in Tuek's Sietch denies the Fremen their special victory
cites:
  - richese.fremen-victory: choam-richese p6
start:
  game: [basic, advanced]
  factions: {richese: 8, fremen: 11, guild: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: richese}
branches:
  richese stays away:
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: fremen}
  richese is there:
    - richese ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: tueks-sietch, against: guild}
    - richese plan: {leader: ein-calimar}
    - guild plan: {leader: guild-rep}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
