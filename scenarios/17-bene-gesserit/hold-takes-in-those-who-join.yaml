title: Forces that ship or walk to a held group become advisors, and the hold goes on
cites:
  - bene-gesserit.advisors.held.joining
from: ../openings/advisors-are-held-in-arrakeen.yaml
steps:
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
branches:
  by shipment:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - until: {turn: 3, phase: mentat}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
  on foot:
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - bene-gesserit move: {forces: 2, from: rim-wall-west, to: arrakeen}
    - until: {turn: 3, phase: mentat}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
