title: An Advanced game with no earlier winner also ends with the Mentat Pause of turn 10
cites:
  - game.length
  - mentat.next-turn: rulebook p11
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [broken-land, cielago-north, cielago-south, funeral-plain, habbanya-erg, habbanya-ridge-flat, hagga-basin, old-gap, red-chasm, rock-outcroppings, sihaya-ridge, south-mesa, the-great-flat, the-minor-erg, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, wind-pass-north, red-chasm, old-gap, the-great-flat, the-minor-erg, south-mesa]
steps:
  - until: {turn: 8, prompt: nexus}
  - until: {turn: 10, phase: collection}
  - expect:
      public: {winners: []}
  - until: game-over
  - expect:
      public: {turn: 10, winners: [guild], victory: guild}
