title: The Bene Gesserit start with 5 spice, one force on the map, 19 in reserve and their five leaders
cites:
  - bene-gesserit.start: rulebook p18
  - bene-gesserit.leaders
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11}
steps:
  - until: storm
  - expect:
      public: {board.polar-sink.bene-gesserit: 1, factions.bene-gesserit.reserves: 19}
      bene-gesserit: {spice: 5, leaders: [alia, margot-lady-fenring, mother-ramallo, princess-irulan, wanna-yueh]}
