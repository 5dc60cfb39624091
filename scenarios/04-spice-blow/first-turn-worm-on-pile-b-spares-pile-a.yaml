title: On turn 1 a worm on either pile devours nothing and brings no Nexus
cites:
  - spice-blow.first-turn-worms: rulebook p8
start:
  game: advanced
  factions: {bene-gesserit: 8, fremen: 11}
  deal:
    spice: [shai-hulud, red-chasm, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {phase: forces, faction: bene-gesserit}
  - bene-gesserit place: {red-chasm: 1}
  - until: charity
  - expect:
      public:
        board.red-chasm: {spice: 8, bene-gesserit: 1}
        board.old-gap.spice: 6
        discards.spice-cards: [red-chasm, old-gap]
