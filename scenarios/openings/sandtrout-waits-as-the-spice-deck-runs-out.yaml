title: All six worms have come, Sandtrout waits, and one spice card is left as the Spice Blow of turn 8 opens
notes: The card that is left is the Great Flat. The storm has yet to reach the spice from sector 9 on.
cites:
  - sandtrout.waits
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, fremen: 17}  # with the Fremen, the storm deck is used under any ruling
  decks: [base, ix-tleilaxu]
  deal:
    spice:
      [cielago-south, cielago-north, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud,
       south-mesa, red-chasm, sandtrout, the-minor-erg, sihaya-ridge, old-gap, broken-land, hagga-basin,
       rock-outcroppings, funeral-plain, habbanya-erg, wind-pass-north, habbanya-ridge-flat]
    storm: [1, 1, 1, 1, 1, 1, 1]
steps:
  - until: {turn: 2, prompt: nexus}
  - until: {turn: 8, phase: spice-blow}
  - expect:
      public: {storm: 8, sandtrout: waiting, board.broken-land.spice: 8, board.hagga-basin.spice: 6}
