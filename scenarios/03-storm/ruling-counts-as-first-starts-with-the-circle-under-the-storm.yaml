title: Under counts-as-first the faction whose circle is under the storm is first player
cites:
  - storm.first-player: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 2, emperor: 8, harkonnen: 17}
  rulings: {storm-on-player-circle: counts-as-first}
steps:
  - until: storm
  - harkonnen dial: 0
branches:
  on a circle:
    - atreides dial: 7
    - expect:
        public: {storm: 8, order: [emperor, harkonnen, atreides]}
  just past it:
    - atreides dial: 8
    - expect:
        public: {storm: 9, order: [harkonnen, atreides, emperor]}
  on an empty circle:
    - atreides dial: 4
    - expect:
        public: {storm: 5, order: [emperor, harkonnen, atreides]}
