title: A worm devours advisors, though the Fremen whom they stand beside are spared
cites:
  - bene-gesserit.advisors.vulnerable: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, guild: 14}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud]
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {the-great-flat: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - bene-gesserit become-advisors
  - until: {turn: 2, prompt: nexus}
  - expect:
      bene-gesserit: {tanks: 1, board.the-great-flat: {bene-gesserit: 0, fremen: 2}}
