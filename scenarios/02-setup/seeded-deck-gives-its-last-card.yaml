title: Whatever the seed, the one spice card that the deal does not name is drawn in its place
cites:
  - components.spice-deck
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, fremen: 17}  # with the Fremen, the storm deck is used under any ruling
  seed: 7
  deal:
    spice:
      [cielago-south, cielago-north, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud,
       south-mesa, red-chasm, the-minor-erg, sihaya-ridge, old-gap, broken-land, hagga-basin, rock-outcroppings,
       funeral-plain, habbanya-erg, wind-pass-north, habbanya-ridge-flat]
    storm: [1, 1, 1, 1, 1, 1, 1]
steps:
  - until: {turn: 2, prompt: nexus}
  - until: {turn: 8, phase: charity}
  - expect:
      public: {board.the-great-flat.spice: 10}
