title: Under allowed the stronghold may first be pointed at the storm's sector
cites:
  - mobile-stronghold.place: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  rulings: {mobile-stronghold-placed-in-storm: allowed}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: meridian@1
  - expect:
      public: {storm: 1, mobile-stronghold: meridian@1, board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
