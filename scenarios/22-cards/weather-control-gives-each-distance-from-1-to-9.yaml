title: Weather Control gives each distance from 1 to 9, in place of the one dialed or drawn
cites:
  - card.weather-control
  - storm.card-window: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  turns: 2
  deal:
    hands: {emperor: [weather-control]}
steps:
  - until: storm
  - guild dial: 12
  - emperor dial: 0
  - until: {turn: 2, prompt: storm-cards}
branches:
  1 sector:
    - emperor weather-control: 1
    - expect:
        public: {storm: 14}
        emperor: {hand: [], spice: 10}
  2 sectors:
    - emperor weather-control: 2
    - expect:
        public: {storm: 15}
        emperor: {hand: [], spice: 10}
  3 sectors:
    - emperor weather-control: 3
    - expect:
        public: {storm: 16}
        emperor: {hand: [], spice: 10}
  4 sectors:
    - emperor weather-control: 4
    - expect:
        public: {storm: 17}
        emperor: {hand: [], spice: 10}
  5 sectors:
    - emperor weather-control: 5
    - expect:
        public: {storm: 18}
        emperor: {hand: [], spice: 10}
  6 sectors:
    - emperor weather-control: 6
    - expect:
        public: {storm: 1}
        emperor: {hand: [], spice: 10}
  7 sectors:
    - emperor weather-control: 7
    - expect:
        public: {storm: 2}
        emperor: {hand: [], spice: 10}
  8 sectors:
    - emperor weather-control: 8
    - expect:
        public: {storm: 3}
        emperor: {hand: [], spice: 10}
  9 sectors:
    - emperor weather-control: 9
    - expect:
        public: {storm: 4}
        emperor: {hand: [], spice: 10}
