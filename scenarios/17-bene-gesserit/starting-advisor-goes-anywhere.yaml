title: The starting force is an advisor beside another faction, and a fighter at once if alone
cites:
  - bene-gesserit.advisors.start: rulebook p18
  - bene-gesserit.advisors.alone.at-setup: revised-2.3 p14
start:
  game: advanced
  factions: {atreides: 8, fremen: 11, bene-gesserit: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
    refused: [bene-gesserit.advisors.start, setup.stages.who-may-act, setup.stage.forces.bene-gesserit, setup.stage.forces]
  - fremen place: {false-wall-west@16: 10}
branches:
  beside a fixed garrison:
    - bene-gesserit place: {arrakeen: 1}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 1}, board.polar-sink.bene-gesserit: 0, factions.bene-gesserit.reserves: 19}
  in another sector of the Fremen's territory:
    - bene-gesserit place: {false-wall-west@18: 1}
    - expect:
        public: {board.false-wall-west@18.bene-gesserit: {advisors: 1}}
  alone, where no Karama can hold it:
    - bene-gesserit place: {sietch-tabr: 1}
    - atreides karama: {cancel: advisor-flip}
      refused: karama.immune.start
    - expect:
        public: {board.sietch-tabr.bene-gesserit: 1, phase: storm}
        atreides: {hand: [karama]}
  only one force:
    - bene-gesserit place: {arrakeen: 2}
      refused: [bene-gesserit.advisors.start, setup.stage.forces.bene-gesserit]
