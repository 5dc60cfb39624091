title: Two allies win together with four strongholds between them and not with three (Basic)
cites:
  - victory.alliance: rulebook p11
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
branches:
  four:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides, harkonnen], victory: strongholds}
  three:
    - until: {turn: 3, phase: storm}
    - expect:
        public: {turn: 3}
