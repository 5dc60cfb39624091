title: A worm spares the Fremen, but takes the spice that they stand on or beside (Advanced)
cites:
  - spice-blow.worm-devours: rulebook p8
start:
  game: advanced
  factions: {fremen: 8, atreides: 11}
  deal:
    spice: [broken-land, red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  on the spice:
    - fremen ship: {forces: 1, to: broken-land@12}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.broken-land.spice: 6}  # 8 - 2
    - until: {prompt: nexus}
    - expect:
        public: {board.broken-land: {spice: 0, fremen: 1}}
  in the other sector:
    - fremen ship: {forces: 1, to: broken-land@11}
    - until: {turn: 2, prompt: nexus}
    - expect:
        public: {board.broken-land: {spice: 0, fremen: 1}}
