title: Advisors left alone by a battle are fighters in time for that turn's income, unless held
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - bene-gesserit.advisors.alone.other-causes: revised-2.3 p15
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14, guild: 17}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, dial: 5}  # all ten, unsupported
branches:
  nobody objects:
    - until: mentat
    - expect:
        public: {board.carthag: {emperor: 0, harkonnen: 0, bene-gesserit: 1}}
        bene-gesserit: {spice: 7}
  held:
    - guild karama: {cancel: advisor-flip}
    - until: mentat
    - expect:
        public: {board.carthag: {emperor: 0, harkonnen: 0, bene-gesserit: {advisors: 1}}, factions.harkonnen.tanks: 10}
        bene-gesserit: {spice: 5}
