title: Trip to Gamont reveals a token and sends one of its forces home, and is spent even on the 0
cites:
  - richese.no-field.trip-to-gamont
start:
  game: [basic, advanced]
  factions: {richese: 8, choam: 11}
  deal:
    hands: {choam: [trip-to-gamont]}
branches:
  the three:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: mentat
    - choam trip-to-gamont: {faction: richese, from: habbanya-sietch}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.habbanya-sietch.richese: 2, factions.richese: {reserves: 18, no-field: none}}
        choam: {hand: []}
  the zero:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: habbanya-sietch}
    - until: mentat
    - choam trip-to-gamont: {faction: richese, from: habbanya-sietch}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.habbanya-sietch.richese: 0, factions.richese: {reserves: 20, no-field: none}}
        choam: {hand: []}
