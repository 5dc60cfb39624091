title: Every pair of later dials moves the storm by its sum, round past sector 18 too
cites:
  - storm.later-dial: rulebook p7
  - storm.direction: rulebook p7
start:
  game: basic
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - emperor dial: 12
  - guild dial: 0
  - until: {turn: 3, prompt: dial}
  - guild dial: 0
    refused: storm.later-dial
  - guild dial: 4
    refused: storm.later-dial
branches:
  1 and 1:
    - emperor dial: 1
    - guild dial: 1
    - expect:
        public: {storm: 17}
  1 and 2:
    - emperor dial: 1
    - guild dial: 2
    - expect:
        public: {storm: 18}
  1 and 3:
    - emperor dial: 1
    - guild dial: 3
    - expect:
        public: {storm: 1}
  2 and 1:
    - emperor dial: 2
    - guild dial: 1
    - expect:
        public: {storm: 18}
  2 and 2:
    - emperor dial: 2
    - guild dial: 2
    - expect:
        public: {storm: 1}
  2 and 3:
    - emperor dial: 2
    - guild dial: 3
    - expect:
        public: {storm: 2}
  3 and 1:
    - emperor dial: 3
    - guild dial: 1
    - expect:
        public: {storm: 1}
  3 and 2:
    - emperor dial: 3
    - guild dial: 2
    - expect:
        public: {storm: 2}
  3 and 3:
    - emperor dial: 3
    - guild dial: 3
    - expect:
        public: {storm: 3}
