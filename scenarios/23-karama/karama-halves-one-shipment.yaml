title: A Karama makes one shipment cost half, rounded up and paid to the bank
cites:
  - karama.shipment: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  deal:
    hands: {emperor: [karama]}
branches:
  its player's own:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 5, to: carthag}
    - expect:
        public: {discards.treachery: karama}
        emperor: {spice: 7, hand: []}
        guild: {spice: 5}
    - emperor ship: {forces: 1, to: basin}
      refused: [shipment.one, karama.shipment]
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: sietch-tabr}
    - expect:
        atreides: {spice: 6}
        guild: {spice: 9}
  more than the full price would allow:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 11, to: basin}
      refused: [shipment.payee, shipment.cost, karama.shipment]
    - emperor ship: {forces: 10, to: basin}
    - expect:
        public: {board.basin.emperor: 10}
        emperor: {spice: 0}
  another faction's:
    - until: {phase: shipment, faction: atreides}
    - emperor karama: {ship: atreides}
    - atreides ship: {forces: 3, to: basin}
    - expect:
        atreides: {spice: 7}
        emperor: {spice: 10, hand: []}
        guild: {spice: 5}
  not again on the next turn:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: sietch-tabr}
    - expect:
        emperor: {spice: 5}  # 10 - 1 - 4
  no transport across the map:
    - until: {phase: shipment, faction: atreides}
    - emperor karama: {ship: atreides}
    - atreides ship: {forces: 2, from: arrakeen, to: carthag}
      refused: [shipment.one-way, karama.shipment]
  no second shipment:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: basin}
    - emperor karama: {ship: emperor}
      refused: [karama.shipment, shipment.one]
