title: Under before-distance-known a Weather Control taken with Semuta Drug may be played again before the distance is known
cites:
  - card.weather-control
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, richese: 14}
  rulings: {weather-control-timing: before-distance-known}
  deal:
    hands: {atreides: [weather-control]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: storm}
  - atreides weather-control: 3
  - emperor semuta-drug: weather-control
  - emperor weather-control: 5
  - expect:
      public: {storm: 6}
