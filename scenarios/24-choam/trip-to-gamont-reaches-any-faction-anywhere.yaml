title: Trip to Gamont takes a force of any faction from any kind of territory, its last there included
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 2, fremen: 5, bene-gesserit: 8, guild: 11, emperor: 14, harkonnen: 17}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: pasty-mesa@6}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: funeral-plain}
  - until: mentat
branches:
  bene-gesserit in polar-sink:
    - choam trip-to-gamont: {faction: bene-gesserit, from: polar-sink}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.polar-sink.bene-gesserit: 0, factions.bene-gesserit: {reserves: 20, tanks: 0}}
  guild in pasty-mesa:
    - choam trip-to-gamont: {faction: guild, from: pasty-mesa}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.pasty-mesa.guild: 0, factions.guild: {reserves: 15, tanks: 0}}
  guild in tueks-sietch:
    - choam trip-to-gamont: {faction: guild, from: tueks-sietch}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.tueks-sietch.guild: 4, factions.guild: {reserves: 15, tanks: 0}}
  harkonnen in carthag:
    - choam trip-to-gamont: {faction: harkonnen, from: carthag}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.carthag.harkonnen: 9, factions.harkonnen: {reserves: 11, tanks: 0}}
  emperor in funeral-plain:
    - choam trip-to-gamont: {faction: emperor, from: funeral-plain}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.funeral-plain.emperor: 1}
  fremen in sietch-tabr:
    - choam trip-to-gamont: {faction: fremen, from: sietch-tabr}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.sietch-tabr.fremen: 9}
