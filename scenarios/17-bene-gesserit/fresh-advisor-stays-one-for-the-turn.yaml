title: An advisor that came with a shipment cannot choose to fight that turn, but flips if left alone
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - bene-gesserit accompany: rim-wall-west
branches:
  not by moving in on a rival:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen, as: fighters}
      refused: bene-gesserit.advisors.fresh
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen, as: advisors}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
  left alone:
    - emperor move: {forces: 1, from: rim-wall-west, to: basin}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 1}
  on the next turn:
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen, as: fighters}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
