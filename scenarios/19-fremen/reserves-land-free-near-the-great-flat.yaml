title: Fremen reserves land for nothing within two borders of the Great Flat, and nowhere else
cites:
  - fremen.shipment: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  the Great Flat, once:
    - fremen ship: {forces: 7, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 7}
        fremen: {spice: 3}
        guild: {spice: 5}
    - fremen ship: {forces: 1, to: funeral-plain}
      refused: [shipment.one, fremen.shipment]
  the Polar Sink:
    - fremen ship: {forces: 2, to: polar-sink}
    - expect:
        public: {board.polar-sink.fremen: 2}
        fremen: {spice: 3}
  the far sector of a territory two borders away:
    - fremen ship: {forces: 2, to: tsimpo@11}
    - expect:
        public: {board.tsimpo@11.fremen: 2}
  three borders away, though they could pay:
    - fremen ship: {forces: 1, to: carthag}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: habbanya-sietch}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: habbanya-ridge-flat@17}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: arsunt@12}
      refused: fremen.shipment
