title: A flight from a city held alone under a clear sky, or a step next door, needs no special case of ornithopters
cites:
  - movement.ornithopters: rulebook p9
  - movement.on-foot: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
branches:
  a flight:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: hagga-basin@13}
      applies: [movement.ornithopters]
      without:
        - movement.ornithopters-on-arrival
        - movement.ornithopters-shared-city
        - movement.ornithopters-under-storm
        - ornithopter.two-groups
    - expect:
        public: {board.hagga-basin.atreides: 2}
  a faction with no city walks:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
      applies: [movement.on-foot]
      without: [movement.ornithopters-on-arrival, movement.ornithopters-shared-city, movement.ornithopters-under-storm]
    - expect:
        public: {board.pasty-mesa.guild: 2}
  a step next door from a city just reached needs no ornithopters:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - guild move: {forces: 2, from: carthag, to: tsimpo@12}
      without: [movement.ornithopters-on-arrival]
    - expect:
        public: {board.tsimpo.guild: 2}
