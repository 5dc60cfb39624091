title: The Tleilaxu start with 5 spice, five leaders and all twenty forces in reserves
cites:
  - tleilaxu.setup
  - tleilaxu.leaders
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, emperor: 11}
steps:
  - until: storm
  - expect:
      tleilaxu: {spice: 5, reserves: 20, tanks: 0, hand-size: 1, leaders: [zoal, hidar-fen-ajidica, master-zaaf, wykk, blin]}
      emperor: {factions.tleilaxu: {spice: hidden, reserves: 20}}
