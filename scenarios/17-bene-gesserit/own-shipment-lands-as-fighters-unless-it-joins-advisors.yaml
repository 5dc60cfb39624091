title: Their paid shipment is fighters, even beside a rival, unless it joins their advisors
cites:
  - bene-gesserit.advisors.own-shipment: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14, atreides: 17}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  beside a rival:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: carthag}
    - expect:
        public: {board.carthag.bene-gesserit: 2}
        bene-gesserit: {spice: 3}
  joining advisors:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
        bene-gesserit: {spice: 3}
  joining advisors in a full stronghold:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - expect:
        public: {board.arrakeen: {atreides: 10, emperor: 1, bene-gesserit: {advisors: 3}}}
  fighters do not fit a full stronghold:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: carthag}
      refused: shipment.stronghold-limit
