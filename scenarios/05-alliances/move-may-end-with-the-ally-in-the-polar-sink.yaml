title: The Basic ban on ending a move with the ally excepts the Polar Sink, and has no bearing where the ally is not
cites:
  - alliance.no-ending-together: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: polar-sink}
  - until: {phase: shipment, faction: harkonnen}
branches:
  the Polar Sink:
    - harkonnen move: {forces: 2, from: carthag, to: polar-sink}
      applies: [alliance.no-ending-together]
    - harkonnen done
    - expect:
        public: {board.polar-sink: {atreides: 1, harkonnen: 2}}
  an empty territory:
    - harkonnen move: {forces: 2, from: carthag, to: tsimpo@12}
      without: [alliance.no-ending-together]
    - expect:
        public: {board.tsimpo.harkonnen: 2}
