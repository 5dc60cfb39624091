title: A held group stays advisors through phases and turns, with no new window and no way to declare battle
cites:
  - bene-gesserit.advisors.held.lasts
from: ../openings/advisors-are-held-in-arrakeen.yaml
branches:
  no second Karama is asked for:
    - emperor karama: {cancel: advisor-flip}
      refused: [bene-gesserit.advisors.held.lasts, karama.cancel]
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit done
    - emperor karama: {cancel: advisor-flip}
      refused: [bene-gesserit.advisors.held.lasts, karama.cancel]
    - until: {turn: 3, phase: mentat}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
        emperor: {hand: [karama]}
  they cannot choose to flip:
    - until: {turn: 2, phase: charity}
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.held.lasts
  a flip elsewhere does not release them:
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: basin}
    - bene-gesserit accompany: basin
    - emperor move: {forces: 1, from: basin, to: sihaya-ridge}
    - expect:
        public: {board.basin.bene-gesserit: 1, board.arrakeen.bene-gesserit: {advisors: 1}}
