title: Under before-battle-only advisors left alone by a battle earn nothing that turn, and become fighters in the next
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14, guild: 17}
  rulings: {advisors-alone-timing: before-battle-only}
  deal:
    hands: {guild: [karama]}
    storm: [2]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  left alone by a battle:
    - emperor ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha, dial: 5}  # all ten, unsupported
    - until: mentat
    - expect:
        public: {board.carthag: {emperor: 0, harkonnen: 0, bene-gesserit: {advisors: 1}}}
        bene-gesserit: {spice: 5}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.carthag.bene-gesserit: 1}
  held in the next turn:
    - emperor ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha, dial: 5}
    - until: {turn: 2, phase: storm}
    - guild karama: {cancel: advisor-flip}
    - until: spice-blow
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 1}}
  left alone before the Battle phase:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 10, from: carthag, to: imperial-basin@10}
    - expect:
        public: {board.carthag.bene-gesserit: 1}
