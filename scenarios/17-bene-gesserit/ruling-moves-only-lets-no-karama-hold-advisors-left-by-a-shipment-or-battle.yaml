title: Under moves-only a Karama holds advisors whom a move left alone, but not those left by a shipment or a battle
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
start:
  game: advanced
  factions: {guild: 8, bene-gesserit: 11, emperor: 14}
  rulings: {lone-advisors-other-causes: moves-only}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {tueks-sietch: 1}
  - until: {phase: shipment, faction: guild}
branches:
  a shipment away:
    - guild ship: {forces: 5, from: tueks-sietch, to: carthag}
    - emperor karama: {cancel: advisor-flip}
      refused: [karama.cancel, bene-gesserit.advisors.alone.other-causes]
    - expect:
        public: {board.tueks-sietch.bene-gesserit: 1}
  a battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: tueks-sietch, against: emperor}
    - guild plan: {leader: staban-tuek, dial: 2.5}  # all five, unsupported
    - emperor plan: {leader: bashar}
    - emperor karama: {cancel: advisor-flip}
      refused: [karama.cancel, bene-gesserit.advisors.alone.other-causes]
    - expect:
        public: {board.tueks-sietch: {guild: 0, emperor: 0, bene-gesserit: 1}}
  the others move out:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {board.tueks-sietch.bene-gesserit: {advisors: 1}}
  the advisors move out:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {board.pasty-mesa.bene-gesserit: {advisors: 1}}
