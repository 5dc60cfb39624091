title: A storm under Weather Control kills, sweeps spice and sets the order like any other
cites:
  - card.weather-control
  - storm.kills-forces: rulebook p7
  - storm.removes-spice: rulebook p7
  - storm.first-player: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 5, atreides: 8, guild: 11}
  deal:
    hands: {guild: [weather-control]}
    spice: [red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: harg-pass@4}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: gara-kulon}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 2, from: tueks-sietch, to: south-mesa@6}
  - until: {turn: 2, prompt: storm-cards}
branches:
  eight:
    - guild weather-control: 8
    - expect:
        public: {order: [guild, emperor, atreides], board.red-chasm.spice: 0, board.tueks-sietch.guild: 3}
        emperor: {tanks: 2}
        atreides: {tanks: 2}
        guild: {tanks: 2}
  one:
    - guild weather-control: 1
    - expect:
        public: {order: [emperor, atreides, guild], board.red-chasm.spice: 8, board.harg-pass.emperor: 2}
        emperor: {tanks: 0}
  none:
    - guild weather-control: 0
    - expect:
        public: {order: [emperor, atreides, guild], board.red-chasm.spice: 8, board.harg-pass.emperor: 2}
        emperor: {tanks: 0}
