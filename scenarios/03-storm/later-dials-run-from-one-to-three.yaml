title: From turn 2 each dialer picks 1, 2 or 3 in private and the storm advances by the sum
cites:
  - storm.later-dial: rulebook p7
  - storm.direction: rulebook p7
start:
  game: basic
  factions: {atreides: 8, fremen: 11}
steps:
  - until: {turn: 2, prompt: dial}
  - atreides dial: 0
    refused: storm.later-dial
  - atreides dial: 4
    refused: storm.later-dial
branches:
  least:
    - atreides dial: 1
    - fremen dial: 1
    - expect:
        public: {storm: 3}
  most:
    - atreides dial: 3
    - fremen dial: 3
    - expect:
        public: {storm: 7}
  unequal:
    - fremen dial: 2
    - expect:
        public: {storm: 1, prompt.factions: [atreides]}
        atreides: {factions.fremen.storm-dial: hidden}
        fremen: {storm-dial: 2}
    - atreides dial: 3
    - expect:
        public: {storm: 6}
