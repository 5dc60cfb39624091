title: Bribes are collected in the Mentat Pause that ends the game
cites:
  - mentat.collect-bribes: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, bene-gesserit: 14}
  turns: 2
steps:
  - until: revival
  - emperor bribe: {to: fremen, spice: 3}
  - until: {turn: 2, phase: revival}
  - expect:
      fremen: {spice: 6}
  - emperor bribe: {to: fremen, spice: 7}
  - fremen bribe: {to: bene-gesserit, spice: 6}
  - until: game-over
  - expect:
      fremen: {spice: 7, bribes: 0}
      bene-gesserit: {spice: 11, bribes: 0}
      emperor: {spice: 0}
