title: The second dialer of the first storm is held to 20 as well, and equal dials add up
cites:
  - storm.first-dial: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - guild dial: 21
    refused: storm.first-dial
branches:
  equal dials:
    - guild dial: 7
    - emperor dial: 7
    - expect:
        public: {storm: 15}
  one dial beyond a round:
    - guild dial: 19
    - emperor dial: 0
    - expect:
        public: {storm: 2}
  twice round:
    - guild dial: 18
    - emperor dial: 18
    - expect:
        public: {storm: 1}
