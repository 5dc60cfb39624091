title: Advisors leave spice lying, and one in Arrakeen does not raise the fighters' rate
cites:
  - bene-gesserit.advisors.no-benefits: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  deal:
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: red-chasm}
  - bene-gesserit accompany: red-chasm
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: sihaya-ridge}
  - until: mentat
  - expect:
      public: {board.red-chasm.spice: 6, board.sihaya-ridge.spice: 4}
      bene-gesserit: {spice: 5}  # 5 - 2 + 2
