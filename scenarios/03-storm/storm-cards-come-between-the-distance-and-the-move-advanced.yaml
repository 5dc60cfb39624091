title: From turn 2 the storm waits for Weather Control once its distance is known (Advanced)
cites:
  - storm.card-window: revised-2.3 p37
start:
  game: advanced
  factions: {atreides: 8, fremen: 11, emperor: 14}  # with the Fremen, the storm deck is used under any ruling
  deal:
    hands: {emperor: [weather-control]}
    storm: [4]
steps:
  - until: storm
  - atreides dial: 0
  - emperor dial: 0
  - emperor weather-control: 3
    refused: [storm.card-window, card.weather-control]
  - until: {turn: 2, phase: storm}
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
