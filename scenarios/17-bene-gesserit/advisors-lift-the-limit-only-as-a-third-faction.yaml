title: That advisors do not count toward the limit matters only when they make a third faction in a stronghold
cites:
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14, harkonnen: 17}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  a third faction lands:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
      applies: [bene-gesserit.advisors.peaceful]
    - expect:
        public: {board.arrakeen: {atreides: 10, emperor: 1, bene-gesserit: {advisors: 1}}}
  the garrison is reinforced, and there are still two:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
      without: [bene-gesserit.advisors.peaceful, alliance.advisors-exempt, advisors-with-ally]
    - expect:
        public: {board.arrakeen: {atreides: 11, bene-gesserit: {advisors: 1}}}
  the advisor walks to a rival in open country:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: rim-wall-west}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: advisors}
      without: [bene-gesserit.advisors.peaceful, alliance.advisors-exempt, advisors-with-ally]
    - expect:
        public: {board.rim-wall-west: {emperor: 1, bene-gesserit: {advisors: 1}}}
