title: A shipment holds at least one force and no more than the reserves
cites:
  - shipment.one: rulebook p9
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 0, to: habbanya-sietch}
    refused: shipment.one
  - until: {phase: shipment, faction: atreides}
branches:
  all ten:
    - atreides ship: {forces: 10, to: habbanya-sietch}
    - expect:
        public: {board.habbanya-sietch.atreides: 10, board.arrakeen.atreides: 10}
        atreides: {reserves: 0, spice: 0}
  no elites that it does not own:
    - atreides ship: {forces: {elite: 1}, to: habbanya-sietch}
      refused: [shipment.one, components.forces, components.starred-forces-basic]
