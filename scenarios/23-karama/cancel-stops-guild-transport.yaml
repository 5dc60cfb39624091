title: Cancelled transport moves and costs nothing, and an ordinary shipment may replace it
cites:
  - karama.cancel.special-shipment: faq-2020 p7
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
branches:
  across the map:
    - guild ship: {forces: 4, from: tueks-sietch, to: carthag}
    - emperor karama: {cancel: special-shipment}
    - expect:
        public: {board.tueks-sietch.guild: 5, board.carthag.guild: 0}
        guild: {spice: 5}
    - guild ship: {forces: 4, from: tueks-sietch, to: carthag}
      refused: karama.cancel.special-shipment
    - guild ship: {forces: 4, to: carthag}
    - expect:
        public: {board.carthag.guild: 4}
        guild: {spice: 3, reserves: 11}
  to reserves:
    - guild ship: {forces: 4, from: tueks-sietch, to: reserves}
    - emperor karama: {cancel: special-shipment}
    - expect:
        public: {board.tueks-sietch.guild: 5}
        guild: {spice: 5, reserves: 15}
    - guild ship: {forces: 4, from: tueks-sietch, to: reserves}
      refused: karama.cancel.special-shipment
