title: A hold carries the group into each new phase until an outsider ends it, and has no say after that
cites:
  - bene-gesserit.advisors.held.lasts
  - bene-gesserit.advisors.held.ends
from: ../openings/advisors-are-held-in-arrakeen.yaml
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  the Emperor lands elsewhere:
    - emperor ship: {forces: 1, to: basin}
    - until: battle
      without: [bene-gesserit.advisors.held.ends]
    - until: mentat
      applies: [bene-gesserit.advisors.held.lasts]
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
  the Emperor lands in Arrakeen:
    - emperor ship: {forces: 1, to: arrakeen}
    - until: battle
      applies: [bene-gesserit.advisors.held.ends]
    - until: mentat
      without: [bene-gesserit.advisors.held.lasts]
    - expect:
        public: {board.arrakeen: {emperor: 1, bene-gesserit: {advisors: 1}}}
  a change of sector is no new arrival:
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - bene-gesserit accompany: imperial-basin@10
    - emperor move: {forces: 1, from: imperial-basin@10, to: polar-sink}
    - emperor karama: {cancel: advisor-flip}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: imperial-basin@10, to: imperial-basin@9}
      applies: [bene-gesserit.advisors.held.lasts]
      without: [bene-gesserit.advisors.held.ends, bene-gesserit.advisors.held.moving, bene-gesserit.advisors.held.joining]
    - expect:
        public: {board.imperial-basin@9.bene-gesserit: {advisors: 1}}
