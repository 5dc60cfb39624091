title: A worm takes the spice and leaves the Fremen (Basic)
cites:
  - fremen.worm-immunity: rulebook p16
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat, shai-hulud, red-chasm]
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
