title: The suggested pair of Atreides and Harkonnen needs four strongholds too
cites:
  - players.two: rulebook p6
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - until: {turn: 3, phase: shipment, faction: harkonnen}
  - expect:
      public: {winners: []}
  - harkonnen ship: {forces: 1, to: rim-wall-west}
  - harkonnen move: {forces: 1, from: rim-wall-west, to: arrakeen}
  - until: {prompt: fight}
  - atreides fight: {in: arrakeen, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - until: game-over
  - expect:
      public: {winners: [harkonnen], victory: strongholds}
