title: A worm that spares the Fremen still devours another faction in the territory
cites:
  - fremen.worm-immunity: rulebook p16
  - bene-gesserit.advisors.vulnerable: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm]
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {the-great-flat: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - bene-gesserit become-advisors
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {board.the-great-flat: {fremen: 2, bene-gesserit: 0}, factions.bene-gesserit.tanks: 1}
