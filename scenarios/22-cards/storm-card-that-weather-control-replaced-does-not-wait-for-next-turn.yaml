title: The storm card that Weather Control replaced does not wait for the next turn
cites:
  - card.weather-control
  - storm.deck: revised-2.3 p4
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  deal:
    hands: {emperor: [weather-control]}
    storm: [6, 2]
steps:
  - until: {turn: 2, phase: storm}
  - emperor weather-control: 0
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {storm: 3}
