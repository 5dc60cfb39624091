title: The first dials run from 0 to 20 and their sum wraps round the map
cites:
  - storm.first-dial: rulebook p7
  - storm.direction: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {prompt: dial}
  - atreides dial: 21
    refused: storm.first-dial
branches:
  both dial nothing:
    - atreides dial: 0
    - emperor dial: 0
    - expect:
        public: {storm: 1, phase: spice-blow}
  one sector:
    - atreides dial: 0
    - emperor dial: 1
    - expect:
        public: {storm: 2}
  the last sector:
    - atreides dial: 9
    - emperor dial: 8
    - expect:
        public: {storm: 18}
  once round:
    - atreides dial: 9
    - emperor dial: 9
    - expect:
        public: {storm: 1}
  both dial the most:
    - atreides dial: 20
    - emperor dial: 20
    - expect:
        public: {storm: 5}  # 1 + 40 - 36
