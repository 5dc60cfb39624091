title: Advisors moving in on a rival stay advisors or become fighters, while fighters stay fighters
cites:
  - bene-gesserit.advisors.move-to-occupied: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  staying advisors:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: {advisors: 1}}
  becoming fighters:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: fighters}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
    - until: {phase: battle, faction: emperor}
  a Karama keeps them advisors:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: fighters}
    - atreides karama: {cancel: advisor-flip}
    - until: mentat
    - expect:
        public: {factions.bene-gesserit.tanks: 0, board.rim-wall-west.emperor: 1}
        atreides: {hand: []}
  fighters have no choice:
    - bene-gesserit ship: {forces: 1, to: basin}
    - bene-gesserit move: {forces: 1, from: basin, to: rim-wall-west, as: advisors}
      refused: bene-gesserit.advisors.move-to-occupied
    - bene-gesserit move: {forces: 1, from: basin, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
