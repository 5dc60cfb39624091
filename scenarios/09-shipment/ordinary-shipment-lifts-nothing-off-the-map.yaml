title: An ordinary faction cannot ship from the map, to reserves or elsewhere
cites:
  - shipment.one-way: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, from: arrakeen, to: reserves}
    refused: shipment.one-way
  - atreides ship: {forces: 2, from: arrakeen, to: carthag}
    refused: shipment.one-way
  - atreides ship: {forces: 2, to: carthag}
  - expect:
      public: {board.arrakeen.atreides: 10, board.carthag.atreides: 2}
      atreides: {reserves: 8}
