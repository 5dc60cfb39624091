title: Held advisors give no income, no ornithopters and no third stronghold
cites:
  - bene-gesserit.advisors.held.no-benefits
from: ../openings/advisors-are-held-in-arrakeen.yaml
steps:
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  income:
    - until: mentat
    - expect:
        bene-gesserit: {spice: 5}
  ornithopters:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: polar-sink}
      refused: [movement.on-foot, bene-gesserit.advisors.held.no-benefits, bene-gesserit.advisors.no-benefits]
  victory:
    - bene-gesserit ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: [], board.sietch-tabr.bene-gesserit: 1, board.habbanya-sietch.bene-gesserit: 1}
  an intruder meets no battle:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: arrakeen}
    - until: mentat
    - expect:
        public: {board.arrakeen: {guild: 1, bene-gesserit: {advisors: 1}}}
