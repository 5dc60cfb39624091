title: The free force joins advisors who are already in the territory, and follows a shipment by the ally or onto sand
cites:
  - bene-gesserit.advisors.accompany: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, bene-gesserit: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
branches:
  to their advisors, twice in a turn:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 3}}
  with their ally:
    - until: {turn: 2, prompt: nexus}
    - bene-gesserit ally: emperor
    - emperor ally: bene-gesserit
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: carthag
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 1}}
  onto sand, in the shipment's sector only:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: old-gap@9}
    - bene-gesserit accompany: old-gap@10
      refused: bene-gesserit.advisors.accompany
    - bene-gesserit accompany: old-gap@9
    - expect:
        public: {board.old-gap@9.bene-gesserit: {advisors: 1}}
