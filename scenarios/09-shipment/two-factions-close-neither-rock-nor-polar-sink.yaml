title: Two factions close neither rock nor the Polar Sink
cites:
  - shipment.one: rulebook p9
  - movement.through-enemies: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 5, guild: 8, harkonnen: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  rock:
    - emperor ship: {forces: 1, to: shield-wall@9}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: shield-wall@9}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: shield-wall@9}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: shield-wall@9}
    - expect:
        public:
          board.shield-wall.emperor: 1
          board.shield-wall.guild: 1
          board.shield-wall.harkonnen: 1
          board.shield-wall.atreides: 1
  the Polar Sink, crossed too:
    - emperor ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: wind-pass@15}
    - expect:
        public: {board.polar-sink.harkonnen: 1, board.wind-pass.atreides: 1}
