title: A faction that could pay for more cannot ship more than its reserves
cites:
  - shipment.one: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 5, to: polar-sink}  # the Guild now has 5 + 10
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 16, to: habbanya-sietch}
    refused: [shipment.one, components.forces]
  - guild ship: {forces: 15, to: habbanya-sietch}
  - expect:
      public: {board.habbanya-sietch.guild: 15}
      guild: {reserves: 0, spice: 7}  # 15 - 8
