title: A faction that has left its alliance wins with three strongholds that same turn (Basic)
cites:
  - victory.solo: rulebook p11
  - victory.allied-three: rulebook p12
start:
  game: basic
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {turn: 3, prompt: nexus}
branches:
  it breaks the alliance:
    - atreides break-alliance
    - until: game-over
    - expect:
        public: {turn: 3, winners: [atreides], victory: strongholds}
  its ally does:
    - emperor break-alliance
    - until: game-over
    - expect:
        public: {turn: 3, winners: [atreides], victory: strongholds}
  the alliance stands:
    - until: {turn: 4, phase: storm}
    - expect:
        public: {winners: []}
