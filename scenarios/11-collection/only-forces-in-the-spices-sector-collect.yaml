title: Spice is collected only from the forces' own sector of their own territory
cites:
  - collection.same-sector: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [the-minor-erg]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  the same sector:
    - emperor ship: {forces: 2, to: the-minor-erg@8}
    - until: mentat
    - expect:
        emperor: {spice: 10, board.the-minor-erg.spice: 4}  # 10 - 4 + 4
  the next sector:
    - emperor ship: {forces: 2, to: the-minor-erg@7}
    - until: mentat
    - expect:
        emperor: {spice: 6, board.the-minor-erg.spice: 8}
  that sector of the next territory:
    - emperor ship: {forces: 2, to: pasty-mesa@8}
    - until: mentat
    - expect:
        emperor: {spice: 6, board.the-minor-erg.spice: 8}
  one force of two is on the spice:
    - emperor ship: {forces: 2, to: the-minor-erg@7}
    - emperor move: {forces: 1, from: the-minor-erg@7, to: the-minor-erg@8}
    - until: mentat
    - expect:
        emperor: {spice: 8, board.the-minor-erg.spice: 6}
