title: An outsider's arrival ends the hold, and its departure is a new flip with a new window
cites:
  - bene-gesserit.advisors.held.ends
from: ../openings/advisors-are-held-in-arrakeen.yaml
steps:
  - until: {turn: 2, phase: shipment, faction: emperor}
branches:
  it ships in and leaves:
    - emperor ship: {forces: 1, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
    - emperor move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
  the new flip is held afresh:
    - emperor ship: {forces: 1, to: arrakeen}
    - emperor move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - emperor karama: {cancel: advisor-flip}
    - until: mentat
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
        emperor: {hand: []}
  it walks in and they may declare battle:
    - emperor ship: {forces: 1, to: rim-wall-west}
    - emperor move: {forces: 1, from: rim-wall-west, to: arrakeen}
    - until: {turn: 3, phase: charity}
    - bene-gesserit become-fighters: arrakeen
    - skip: cancel-advisor-flip
    - expect:
        public: {board.arrakeen: {emperor: 1, bene-gesserit: 1}}
