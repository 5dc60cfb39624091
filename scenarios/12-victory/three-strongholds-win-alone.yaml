title: An unallied faction wins with three strongholds and not with two
cites:
  - victory.solo: rulebook p11
  - victory.timing: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
branches:
  three:
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: collection
    - expect:
        public: {phase: collection}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [atreides], victory: strongholds}
  two and a rock:
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {turn: 2}
