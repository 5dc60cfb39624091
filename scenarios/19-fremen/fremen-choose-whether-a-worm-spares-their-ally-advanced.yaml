title: The Fremen decide whether a worm spares their ally, who cannot ride it (Advanced)
cites:
  - fremen.ally.worm-protection: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, the-great-flat, hagga-basin, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: the-great-flat}
branches:
  spared:
    - until: {turn: 3, prompt: nexus}
    - fremen done
    - emperor done
    - emperor ride: {forces: 2, from: the-great-flat, to: basin}
      refused: [fremen.ally.worm-protection, fremen.worm-ride]
    - expect:
        public: {board.the-great-flat: {emperor: 2, spice: 0}, factions.emperor.tanks: 0}
  left to the worm:
    - fremen permit: {worm-protection: false}
    - until: {turn: 3, prompt: nexus}
    - expect:
        public: {board.the-great-flat.emperor: 0, factions.emperor.tanks: 2}
