title: With three players an alliance still needs four strongholds (Basic)
cites:
  - players.three: rulebook p6
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, fremen: 14}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
branches:
  three strongholds:
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: []}
  four strongholds:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [atreides, harkonnen]}
