title: The Polar Sink prevents a battle only when enemies share it
cites:
  - battle.polar-sink: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: polar-sink}
  - until: {phase: shipment, faction: harkonnen}
branches:
  enemies share it:
    - harkonnen ship: {forces: 3, to: polar-sink}
    - until: collection
      applies: [battle.polar-sink]
      without: [battle.required, battle.storm-separated, battle.surviving-leaders]
    - expect:
        public: {board.polar-sink: {atreides: 2, harkonnen: 3}}
  one faction is alone there:
    - until: collection
      without: [battle.polar-sink, battle.required, alliance.no-battle]
    - expect:
        public: {board.polar-sink: {atreides: 2, harkonnen: 0}}
