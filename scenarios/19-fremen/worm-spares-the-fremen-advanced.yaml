title: A worm takes the spice and leaves the Fremen (Advanced)
cites:
  - fremen.worm-immunity: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - until: mentat
  - expect:
      public: {board.the-great-flat.spice: 6}  # 10 - 2 x 2
  - until: {turn: 2, prompt: nexus}
  - until: charity
  - expect:
      public: {board.the-great-flat: {fremen: 2, spice: 0}, factions.fremen.tanks: 0}
