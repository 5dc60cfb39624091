title: The ban on pooling decides the rate only for a collector that has no city while its ally has one
cites:
  - alliance.no-pooling: rulebook p12
  - collection.rate: rulebook p11
from: ../openings/emperor-and-atreides-are-allies-basic.yaml
deal:
  spice: [red-chasm]
branches:
  the ally of a city's holder:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: red-chasm}
    - until: mentat
      applies: [alliance.no-pooling]
    - expect:
        public: {board.red-chasm.spice: 6}  # 8 - 2
  a faction with no ally and no city:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: red-chasm}
    - until: mentat
      without: [alliance.no-pooling]
    - expect:
        public: {board.red-chasm.spice: 6}
