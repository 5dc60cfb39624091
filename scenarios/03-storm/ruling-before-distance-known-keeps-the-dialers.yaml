title: Under before-distance-known Weather Control is too early on turn 1 and too late after one dial, and leaves the dialers as they were
cites:
  - card.weather-control
  - storm.later-dialers: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  rulings: {weather-control-timing: before-distance-known, storm-deck-without-fremen: dials}
  deal:
    hands: {emperor: [weather-control]}
steps:
  - until: storm
branches:
  on turn 1:
    - emperor weather-control: 3
      refused: [card.weather-control, storm.card-window]
  after one dial:
    - until: {turn: 2, phase: storm}
    - atreides dial: 1
    - emperor weather-control: 3
      refused: [card.weather-control, storm.card-window]
  too far:
    - until: {turn: 2, phase: storm}
    - emperor weather-control: 11
      refused: card.weather-control
  a move of 0, and the next turn's dials:
    - until: {turn: 2, phase: storm}
    - emperor weather-control: 0
    - expect:
        public: {phase: spice-blow, storm: 1}
    - until: {turn: 3, prompt: dial}
    - expect:
        public: {prompt.factions: [atreides, guild]}
    - atreides dial: 2
    - guild dial: 3
    - expect:
        public: {storm: 6}
