title: Held advisors in Carthag give no ornithopters, income or better rate, and leave room for two factions
cites:
  - bene-gesserit.advisors.held.no-benefits
start:
  game: advanced
  factions: {harkonnen: 8, bene-gesserit: 11, emperor: 14, guild: 17}
  deal:
    hands: {harkonnen: [karama, kulon]}
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: arrakeen}
  - harkonnen karama: {cancel: advisor-flip}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  no ornithopters:
    - bene-gesserit ship: {forces: 1, to: polar-sink}
    - bene-gesserit move: {forces: 1, from: polar-sink, to: sietch-tabr}
      refused: [movement.on-foot, bene-gesserit.advisors.held.no-benefits, bene-gesserit.advisors.no-benefits]
  no income or rate:
    - bene-gesserit ship: {forces: 1, to: red-chasm}
    - until: mentat
    - expect:
        bene-gesserit: {spice: 5, board.red-chasm.spice: 6}
  room for two:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: carthag}
    - expect:
        public: {board.carthag: {emperor: 1, guild: 1, bene-gesserit: {advisors: 1}}}
