title: Once the held group has left, its territory takes fighters again
cites:
  - bene-gesserit.advisors.held.ends
  - bene-gesserit.advisors.held.moving
from: ../openings/advisors-are-held-in-arrakeen.yaml
steps:
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
  - expect:
      public: {board.rim-wall-west.bene-gesserit: 1}
  - until: {turn: 3, phase: shipment, faction: bene-gesserit}
branches:
  by shipment:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: 2}
  by walking back:
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
