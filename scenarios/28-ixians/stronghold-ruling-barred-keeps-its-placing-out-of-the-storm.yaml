title: Under barred the stronghold cannot first be pointed at the storm's sector
cites:
  - mobile-stronghold.place: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  rulings: {mobile-stronghold-placed-in-storm: barred}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: meridian@1
    refused: mobile-stronghold.place
  - ixians place-stronghold: meridian@2
  - expect:
      public: {storm: 1, mobile-stronghold: meridian@2}
