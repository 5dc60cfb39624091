title: A Thumper of turn 1 is not shuffled back with the worms of that turn, so the deck runs out after six worms
cites:
  - thumper.first-turn
notes: The deck has 22 cards. Cielago South can be drawn on turn 8 only from a new deck.
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, fremen: 17}
  decks: [base, ix-tleilaxu]
  rulings: {thumper-first-turn: wasted}
  deal:
    hands: {emperor: [thumper]}
    spice:
      [shai-hulud, cielago-south, cielago-north, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud,
       south-mesa, red-chasm, sandtrout, the-minor-erg, sihaya-ridge, old-gap, broken-land, hagga-basin,
       rock-outcroppings, funeral-plain, habbanya-erg, wind-pass-north, habbanya-ridge-flat, the-great-flat, cielago-south]
    storm: [1, 1, 1, 1, 1, 1, 1]
steps:
  - until: spice-blow
  - emperor thumper
  - until: {turn: 2, prompt: nexus}
  - until: {turn: 8, phase: charity}
  - expect:
      public: {sandtrout: waiting, discards.spice-b: cielago-south}  # a seventh worm would have used Sandtrout up
