title: Under before-distance-known Weather Control comes before the storm card is shown, and the next turn has a new card
cites:
  - card.weather-control
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {weather-control-timing: before-distance-known}
  deal:
    hands: {emperor: [weather-control]}
    storm: [2, 5]
steps:
  - until: {turn: 2, phase: storm}
branches:
  before the card:
    - emperor weather-control: 3
    - expect:
        public: {storm: 4}
        fremen: {next-storm: 5}
  after the card:
    - until: {prompt: storm-cards}
    - emperor weather-control: 3
      refused: [storm.card-window, card.weather-control]
    - until: spice-blow
    - expect:
        public: {storm: 3}
