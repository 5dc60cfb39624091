title: Enemies share the Polar Sink in peace while they fight elsewhere
cites:
  - battle.polar-sink: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: polar-sink}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 3, to: polar-sink}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: polar-sink, against: harkonnen}
    refused: battle.polar-sink
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      public: {phase: collection, board.polar-sink: {atreides: 2, harkonnen: 3}}
