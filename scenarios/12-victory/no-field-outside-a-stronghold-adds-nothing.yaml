title: A No-Field token enters the count of strongholds only if it lies in one
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - victory.default-most-strongholds: rulebook p23
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  turns: 1
steps:
  - until: {phase: shipment, faction: richese}
branches:
  in a stronghold:
    - richese ship: {no-field: 0, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
    - until: mentat
    - until: game-over
      applies: [richese.no-field.counts-as-one]
    - expect:
        public: {winners: [richese], victory: default}
  on rock:
    - richese ship: {no-field: 0, to: pasty-mesa@7}
    - until: mentat
    - until: game-over
      without: [richese.no-field.counts-as-one]
    - expect:
        public: {winners: [atreides], victory: default}
