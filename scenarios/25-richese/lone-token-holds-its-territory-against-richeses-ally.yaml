title: A lone token holds its territory against Richese's ally as a force would, except in the Polar Sink
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - alliance.no-ending-together: rulebook p12
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: {phase: shipment, faction: richese}
branches:
  moved to another sector of the territory:
    - richese ship: {no-field: 0, to: polar-sink}
    - richese move: {no-field: true, from: polar-sink, to: imperial-basin@9}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
      refused: alliance.no-ending-together
  moved to a stronghold:
    - richese ship: {no-field: 5, to: imperial-basin@11}
    - richese move: {no-field: true, from: imperial-basin, to: carthag}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
      refused: alliance.no-ending-together
  moved to the polar sink:
    - richese ship: {no-field: 3, to: imperial-basin@10}
    - richese move: {no-field: true, from: imperial-basin, to: polar-sink}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: polar-sink}
    - expect:
        public: {board.polar-sink.atreides: 1}
