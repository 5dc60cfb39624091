title: Under before-distance-known Weather Control comes before the dials are shown, and only Family Atomics after them
cites:
  - card.weather-control
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  rulings: {weather-control-timing: before-distance-known}
  deal:
    hands: {emperor: [weather-control], atreides: [family-atomics]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: shield-wall@9}
  - until: {turn: 2, phase: storm}
branches:
  before the dials:
    - emperor weather-control: 3
    - expect:
        public: {storm: 4}
        emperor: {hand: []}
  Family Atomics can follow it:
    - emperor weather-control: 9
    - atreides family-atomics
    - expect:
        public: {storm: 10, shield-wall: destroyed, board.arrakeen.atreides: 0}
  after the dials:
    - atreides dial: 1
    - emperor dial: 1
    - emperor weather-control: 3
      refused: [storm.card-window, card.weather-control]
    - atreides family-atomics
    - expect:
        public: {storm: 3, shield-wall: destroyed}
        emperor: {hand: [weather-control]}
