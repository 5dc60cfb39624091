title: Under keep-top-territory the territory card under a worm stays out of the new deck
cites:
  - decks.reshuffle: rulebook p6
start:
  game: advanced
  factions: {emperor: 11, atreides: 14}
  rulings: {spice-reshuffle: keep-top-territory}
  deal:
    spice:
      [cielago-south, cielago-north, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud,
       south-mesa, red-chasm, the-minor-erg, sihaya-ridge, old-gap, broken-land, hagga-basin, rock-outcroppings,
       funeral-plain, habbanya-erg, wind-pass-north, habbanya-ridge-flat, the-great-flat, shai-hulud, red-chasm]
steps:
  - until: {turn: 2, prompt: nexus}
  - until: {turn: 8, prompt: nexus}
  - expect:
      public: {discards.spice-cards: [the-great-flat, red-chasm], board.habbanya-ridge-flat.spice: 0}
