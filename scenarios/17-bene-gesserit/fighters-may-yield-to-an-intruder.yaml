title: Fighters may become advisors as another faction ships or moves in, at once or never
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  a shipment:
    - emperor ship: {forces: 2, to: carthag}
    - bene-gesserit become-advisors
    - until: mentat
    - expect:
        public: {board.carthag: {emperor: 2, bene-gesserit: {advisors: 1}}}
  a move:
    - emperor ship: {forces: 2, to: tsimpo@11}
    - emperor move: {forces: 2, from: tsimpo@11, to: carthag}
    - bene-gesserit become-advisors
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 1}}
  a cross-shipment:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: carthag}
    - bene-gesserit become-advisors
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 1}}
  the chance passes:
    - emperor ship: {forces: 2, to: carthag}
    - emperor done
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
    - until: {phase: battle, faction: emperor}
    - expect:
        public: {board.carthag.bene-gesserit: 1}
  an arrival elsewhere gives none:
    - emperor ship: {forces: 2, to: tsimpo@11}
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
  a Karama keeps them fighters:
    - emperor ship: {forces: 2, to: carthag}
    - bene-gesserit become-advisors
    - guild karama: {cancel: advisor-flip}
    - bene-gesserit become-advisors:
      refused: [bene-gesserit.advisors.intrusion, karama.cancel.advisor-flip]
    - until: {phase: battle, faction: emperor}
    - expect:
        public: {board.carthag.bene-gesserit: 1}
