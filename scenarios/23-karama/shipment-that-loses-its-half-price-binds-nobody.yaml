title: A shipment whose half price is cancelled is withdrawn even if the full price could be paid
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
  - guild ship: {forces: 4, to: sietch-tabr}
  - emperor karama: {cancel: half-price}
  - expect:
      public: {board.sietch-tabr.guild: 0}
      guild: {spice: 5}
  - guild ship: {forces: 2, to: carthag}
  - expect:
      public: {board.carthag.guild: 2}
      guild: {spice: 3}
