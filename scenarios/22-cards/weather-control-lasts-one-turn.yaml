title: The storm after Weather Control is dialed as usual
cites:
  - card.weather-control
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [weather-control]}
steps:
  - until: {turn: 2, prompt: storm-cards}
  - emperor weather-control: 7
  - until: {turn: 3, prompt: dial}
  - emperor dial: 1
  - guild dial: 2
  - expect:
      public: {storm: 11}  # 1 + 7 + 3
