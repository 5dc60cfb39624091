title: Weather Control sets the distance on the last turn, for a player who is no dialer and has no forces on the map
cites:
  - card.weather-control
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  turns: 2
  deal:
    hands: {emperor: [weather-control]}
steps:
  - until: {turn: 2, prompt: storm-cards}
  - emperor weather-control: 7
  - expect:
      public: {storm: 8}
