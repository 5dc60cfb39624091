title: The first player is the next circle ahead of the storm, and a circle under it goes last
notes: Rests on the option counts-as-passed of the open question storm-on-player-circle.
cites:
  - storm.first-player: rulebook p7
  - storm.order: rulebook p7
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
steps:
  - until: storm
  - harkonnen dial: 0
branches:
  sector 1:
    - atreides dial: 0
    - expect:
        public: {order: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]}
  sector 2:
    - atreides dial: 1
    - expect:
        public: {order: [bene-gesserit, emperor, fremen, guild, harkonnen, atreides]}
  sector 4:
    - atreides dial: 3
    - expect:
        public: {order: [bene-gesserit, emperor, fremen, guild, harkonnen, atreides]}
  sector 5:
    - atreides dial: 4
    - expect:
        public: {order: [emperor, fremen, guild, harkonnen, atreides, bene-gesserit]}
  sector 9:
    - atreides dial: 8
    - expect:
        public: {order: [fremen, guild, harkonnen, atreides, bene-gesserit, emperor]}
  sector 13:
    - atreides dial: 12
    - expect:
        public: {order: [guild, harkonnen, atreides, bene-gesserit, emperor, fremen]}
  sector 16:
    - atreides dial: 15
    - expect:
        public: {order: [harkonnen, atreides, bene-gesserit, emperor, fremen, guild]}
  sector 17:
    - atreides dial: 16
    - expect:
        public: {order: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]}
  sector 18:
    - atreides dial: 17
    - expect:
        public: {order: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]}
