title: From turn 2 the storm waits for Weather Control once its distance is known (Basic)
cites:
  - storm.card-window: revised-2.3 p37
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {emperor: [weather-control]}
steps:
  - until: storm
  - atreides dial: 0
  - emperor dial: 0
  - emperor weather-control: 3
    refused: [storm.card-window, card.weather-control]
  - until: {turn: 2, phase: storm}
  - atreides dial: 1
  - emperor dial: 3
  - until: {prompt: storm-cards}
  - expect:
      public: {storm: 1}
branches:
  it is played:
    - emperor weather-control: 9
    - expect:
        public: {storm: 10}
        emperor: {hand: []}
  it comes too late:
    - until: spice-blow
    - emperor weather-control: 9
      refused: [storm.card-window, card.weather-control]
    - expect:
        public: {storm: 5}
        emperor: {hand: [weather-control]}
