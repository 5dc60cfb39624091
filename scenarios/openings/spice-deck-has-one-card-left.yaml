title: Seven turns of double blows use fourteen territory cards, each with its own sector and amount, and all six worms
notes: Ends as the spice blow of turn 8 begins. The card that is left is the Great Flat.
cites:
  - components.spice-deck
  - spice-blow.territory: rulebook p8
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, fremen: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    spice:
      [cielago-south, cielago-north, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud,
       south-mesa, red-chasm, the-minor-erg, sihaya-ridge, old-gap, broken-land, hagga-basin, rock-outcroppings,
       funeral-plain, habbanya-erg, wind-pass-north, habbanya-ridge-flat]
    storm: [1, 1, 1, 1, 1, 1, 1]
steps:
  - until: charity
  - expect:
      public: {board.cielago-south@2.spice: 12, board.cielago-north@3.spice: 8}
  - until: {turn: 2, prompt: nexus}
  - until: charity
  - expect:
      public: {board.south-mesa@5.spice: 10, board.red-chasm@7.spice: 8}
  - until: {turn: 7, phase: charity}
  - expect:
      public:
        board.the-minor-erg@8.spice: 8
        board.sihaya-ridge@9.spice: 6
        board.old-gap@10.spice: 6
        board.broken-land@12.spice: 8
        board.hagga-basin@13.spice: 6
        board.rock-outcroppings@14.spice: 6
        board.funeral-plain@15.spice: 6
        board.habbanya-erg@16.spice: 8
        board.wind-pass-north@17.spice: 6
        board.habbanya-ridge-flat@18.spice: 10
  - until: {turn: 8, phase: spice-blow}
  - expect:
      public: {storm: 8, discards: {spice-a: wind-pass-north, spice-b: habbanya-ridge-flat}}
