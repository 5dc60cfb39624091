title: Advisors may turn fighters on entering a stronghold of one rival, or open ground of two
cites:
  - bene-gesserit.advisors.move-to-occupied: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14, bene-gesserit: 17}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  open ground with two rivals:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: rim-wall-west}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: fighters}
    - expect:
        public: {board.rim-wall-west: {bene-gesserit: 1, emperor: 1, atreides: 1}}
  part of a group:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: rim-wall-west}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - bene-gesserit move: {forces: 2, from: arrakeen, to: rim-wall-west, as: fighters}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: 2, board.arrakeen.bene-gesserit: {advisors: 1}}
  a stronghold with one rival:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tsimpo@11}
    - bene-gesserit accompany: tsimpo@11
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: tsimpo@11, to: carthag, as: fighters}
    - expect:
        public: {board.carthag.bene-gesserit: 1}
  the same, as advisors:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tsimpo@11}
    - bene-gesserit accompany: tsimpo@11
    - until: {turn: 2, phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: tsimpo@11, to: carthag}
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 1}}
  fighters stay fighters in a stronghold:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: tsimpo@11}
    - bene-gesserit move: {forces: 1, from: tsimpo@11, to: carthag, as: advisors}
      refused: bene-gesserit.advisors.move-to-occupied
    - bene-gesserit move: {forces: 1, from: tsimpo@11, to: carthag}
    - expect:
        public: {board.carthag.bene-gesserit: 1}
