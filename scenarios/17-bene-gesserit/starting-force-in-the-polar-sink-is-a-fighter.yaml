title: The starting force is a fighter in the Polar Sink because of the place, and elsewhere only if it is alone
cites:
  - bene-gesserit.advisors.polar-sink
  - bene-gesserit.advisors.alone.at-setup: revised-2.3 p14
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11}
steps:
  - until: forces
branches:
  in the Polar Sink:
    - bene-gesserit place: {polar-sink: 1}
      applies: [bene-gesserit.advisors.polar-sink]
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  alone elsewhere:
    - bene-gesserit place: {carthag: 1}
      applies: [bene-gesserit.advisors.alone.at-setup]
      without: [bene-gesserit.advisors.polar-sink]
    - expect:
        public: {board.carthag.bene-gesserit: 1}
