title: A faction may spend its last spice on a shipment, but gets no credit
cites:
  - shipment.cost: rulebook p9
  - shipment.payee: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  into a stronghold:
    - emperor ship: {forces: 11, to: carthag}
      refused: [shipment.payee, shipment.cost]
    - emperor ship: {forces: 10, to: carthag}
    - expect:
        public: {board.carthag.emperor: 10}
        emperor: {spice: 0}
  onto sand:
    - emperor ship: {forces: 6, to: basin}
      refused: [shipment.payee, shipment.cost]
    - emperor ship: {forces: 5, to: basin}
    - expect:
        public: {board.basin.emperor: 5}
        emperor: {spice: 0}
