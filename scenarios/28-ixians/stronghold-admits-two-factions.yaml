title: The stronghold admits two factions and no third, even pointing at the Polar Sink
cites:
  - mobile-stronghold.stronghold: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, ixians: 14}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
branches:
  a third cannot walk in, but may stand outside:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - emperor move: {forces: 1, from: polar-sink, to: hidden-mobile-stronghold}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: hidden-mobile-stronghold}
      refused: [movement.stronghold-limit, mobile-stronghold.stronghold]
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
    - expect:
        public: {board.polar-sink.atreides: 1}
  the Ixians, being one of the two, still ship in:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - emperor move: {forces: 1, from: polar-sink, to: hidden-mobile-stronghold}
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - expect:
        public: {board.hidden-mobile-stronghold: {emperor: 1, ixians: {regular: 4, elite: 3}}}
  two others shut the Ixians out:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - emperor move: {forces: 1, from: polar-sink, to: hidden-mobile-stronghold}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: hidden-mobile-stronghold}
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
      refused: [shipment.stronghold-limit, mobile-stronghold.stronghold]
    - ixians move: {forces: 1, from: polar-sink, to: hidden-mobile-stronghold}
      refused: [movement.stronghold-limit, mobile-stronghold.stronghold]
