title: Under reprice-if-affordable a shipment that loses its half price is made at full price if that can be paid, and is otherwise withdrawn
cites:
  - karama.cancel.half-price: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  rulings: {cancelled-shipment-unaffordable: reprice-if-affordable}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
branches:
  it can just be paid:
    - guild ship: {forces: 5, to: sietch-tabr}
    - emperor karama: {cancel: half-price}
    - expect:
        public: {board.sietch-tabr.guild: 5}
        guild: {spice: 0}
  a cross-shipment:
    - guild ship: {forces: 4, from: tueks-sietch, to: sietch-tabr}
    - emperor karama: {cancel: half-price}
    - expect:
        public: {board.sietch-tabr.guild: 4}
        guild: {spice: 1}
  it cannot be paid:
    - guild ship: {forces: 6, to: sietch-tabr}
    - emperor karama: {cancel: half-price}
    - expect:
        public: {board.sietch-tabr.guild: 0}
        guild: {spice: 5}
    - guild ship: {forces: 4, to: habbanya-sietch}
    - expect:
        public: {board.habbanya-sietch.guild: 4}
        guild: {spice: 1}
