title: The default victory rests on the open question about allies only where an alliance exists
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: basic
  factions: {atreides: 8, emperor: 11, bene-gesserit: 14}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  an alliance:
    - atreides ally: emperor
    - emperor ally: atreides
    - until: game-over
      applies: [default-victory-allies]
    - expect:
        public: {winners: [atreides, emperor], victory: default}
  no alliance:
    - until: game-over
      without: [default-victory-allies]
    - expect:
        public: {winners: [atreides], victory: default}
