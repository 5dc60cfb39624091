title: A flight crosses an enemy that holds its only route, and meets none on a route that is empty
cites:
  - movement.through-enemies: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - until: {phase: shipment, faction: atreides}
branches:
  through the Polar Sink:
    # Imperial Basin, Polar Sink, Wind Pass: no other way is as short.
    - atreides move: {forces: 3, from: arrakeen, to: wind-pass@15}
      applies: [movement.through-enemies]
      without: [alliance.pass-through]
    - expect:
        public: {board.wind-pass.atreides: 3, board.polar-sink.emperor: 1}
  by Old Gap, where nobody is:
    - atreides move: {forces: 3, from: arrakeen, to: broken-land@11}
      without: [movement.through-enemies, alliance.pass-through]
    - expect:
        public: {board.broken-land.atreides: 3}
