title: With half price cancelled the Guild chooses again, at full price or not at all
cites:
  - karama.cancel.half-price: faq-2020 p7
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 6, to: sietch-tabr}
  - emperor karama: {cancel: half-price}
  - expect:
      public: {board.sietch-tabr.guild: 0}
      guild: {spice: 5}
branches:
  a smaller shipment:
    - guild ship: {forces: 6, to: sietch-tabr}
      refused: [karama.cancel.half-price, shipment.payee, shipment.cost]
    - guild ship: {forces: 4, to: habbanya-sietch}
    - expect:
        public: {board.habbanya-sietch.guild: 4}
        guild: {spice: 1}
  none, and half price next turn:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild ship: {forces: 6, to: sietch-tabr}
    - expect:
        guild: {spice: 2}
