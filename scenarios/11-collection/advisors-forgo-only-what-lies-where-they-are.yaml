title: Advisors forgo spice and income where they stand, and play no part in Collection or victory elsewhere
cites:
  - bene-gesserit.advisors.no-benefits: rulebook p18
  - bene-gesserit.advisors.no-control: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  on spice:
    - emperor ship: {forces: 1, to: red-chasm}
    - bene-gesserit accompany: red-chasm
    - until: collection
    - until: mentat
      applies: [bene-gesserit.advisors.no-benefits]
      without: [bene-gesserit.advisors.no-control]
    - expect:
        public: {board.red-chasm.spice: 6}  # 8 - 2 for the Emperor
        bene-gesserit: {spice: 5}
  in a city:
    - emperor ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
    - until: collection
    - until: mentat
      applies: [bene-gesserit.advisors.no-control]
    - until: {turn: 2, phase: storm}
      applies: [bene-gesserit.advisors.no-control]
    - expect:
        emperor: {spice: 11}  # 10 - 1 + 2
        bene-gesserit: {spice: 5}
  on bare rock:
    - emperor ship: {forces: 1, to: pasty-mesa@7}
    - bene-gesserit accompany: pasty-mesa@7
    - until: collection
    - until: {turn: 2, phase: storm}
      without: [bene-gesserit.advisors.no-benefits, bene-gesserit.advisors.no-control]
    - expect:
        public: {board.pasty-mesa.bene-gesserit: {advisors: 1}}
        bene-gesserit: {spice: 5}
