title: Allies win with three strongholds and two between them, in the last turn
cites:
  - victory.alliance: rulebook p11
  - victory.last-turn-order: rulebook p16
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14, fremen: 17}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
branches:
  five:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: {prompt: fight}
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: feyd-rautha}
    - guild plan: {leader: guild-rep}
    - until: game-over
    - expect:
        public: {winners: [atreides, harkonnen], victory: strongholds}
  four:
    - until: game-over
    - expect:
        public: {winners: [atreides, harkonnen], victory: strongholds}
