title: Held advisors that move are treated as any advisors at their destination
cites:
  - bene-gesserit.advisors.held.moving
from: ../openings/advisors-are-held-in-arrakeen.yaml
steps:
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
branches:
  alone there they flip:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
  a second Karama holds them there:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - emperor karama: {cancel: advisor-flip}
    - until: mentat
    - expect:
        public: {board.rim-wall-west.bene-gesserit: {advisors: 1}}
  beside a rival they may fight:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10, as: fighters}
    - expect:
        public: {board.old-gap.bene-gesserit: 1}
  beside a rival they may stay advisors, and flip when it leaves:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10}
    - expect:
        public: {board.old-gap.bene-gesserit: {advisors: 1}}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: old-gap@10, to: basin}
    - expect:
        public: {board.old-gap.bene-gesserit: 1}
  they match their own fighters:
    - bene-gesserit ship: {forces: 1, to: rim-wall-west}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 2}
  those left behind stay held:
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - bene-gesserit move: {forces: 2, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 2, board.arrakeen.bene-gesserit: {advisors: 1}}
