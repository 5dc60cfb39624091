title: Advisors whose change to fighters at the end of a move is cancelled stay there as advisors
cites:
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
branches:
  on open ground:
    - bene-gesserit place: {arrakeen: 1}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: rim-wall-west}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: fighters}
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.rim-wall-west.bene-gesserit: {advisors: 1}}
  in a stronghold:
    - bene-gesserit place: {rim-wall-west: 1}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: rim-wall-west}
    - bene-gesserit become-advisors
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: rim-wall-west, to: arrakeen, as: fighters}
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}}
