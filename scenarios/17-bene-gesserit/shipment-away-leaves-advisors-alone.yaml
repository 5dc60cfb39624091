title: Guild transport that leaves advisors alone flips them, and a Karama holds them without undoing it
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - bene-gesserit.advisors.alone.other-causes: revised-2.3 p15
start:
  game: advanced
  factions: {guild: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {tueks-sietch: 1}
  - until: {phase: shipment, faction: guild}
branches:
  across the map:
    - guild ship: {forces: 5, from: tueks-sietch, to: carthag}
    - expect:
        public: {board.tueks-sietch.bene-gesserit: 1}
  the change waits for its window:
    - guild ship: {forces: 5, from: tueks-sietch, to: carthag}
    - skip: cancel-half-price
    - until: shipment
    - expect:
        public: {prompt.name: cancel-advisor-flip, board.tueks-sietch: {guild: 0, bene-gesserit: {advisors: 1}}}
  across the map, held:
    - guild ship: {forces: 5, from: tueks-sietch, to: carthag}
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {board.tueks-sietch: {guild: 0, bene-gesserit: {advisors: 1}}, board.carthag.guild: 5}
        guild: {spice: 2}
  to reserves:
    - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
    - expect:
        public: {board.tueks-sietch.bene-gesserit: 1}
  to reserves, held:
    - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {board.tueks-sietch: {guild: 0, bene-gesserit: {advisors: 1}}}
        guild: {spice: 2, reserves: 20}
  a cancelled transport leaves nobody alone:
    - guild ship: {forces: 5, from: tueks-sietch, to: carthag}
    - emperor karama: {cancel: special-shipment}
    - expect:
        public: {board.tueks-sietch: {guild: 5, bene-gesserit: {advisors: 1}}}
