title: A Sandtrout that has stopped its worm is a discard like any other, and comes again after the reshuffle
cites:
  - sandtrout.stops-worm: ix-tleilaxu p11
  - spice-blow.double-reshuffle
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, fremen: 17}
  decks: [base, ix-tleilaxu]
  deal:
    spice:
      [cielago-south, cielago-north, sandtrout, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud,
       south-mesa, red-chasm, the-minor-erg, sihaya-ridge, old-gap, broken-land, hagga-basin, rock-outcroppings,
       funeral-plain, habbanya-erg, wind-pass-north, habbanya-ridge-flat, the-great-flat, sandtrout, cielago-south]
    storm: [1, 1, 1, 1, 1, 1, 1]
steps:
  - until: {turn: 2, prompt: nexus}
  - until: {turn: 8, phase: spice-blow}
  - expect:
      public: {sandtrout: none}
  - until: charity
  - expect:
      public: {sandtrout: waiting, discards.spice-b: cielago-south}
