title: A card that placed no spice still tells the next worm where to strike, even under the storm
cites:
  - spice-blow.worm-location: rulebook p8
  - spice-blow.in-storm: rulebook p8
start:
  game: basic
  factions: {emperor: 11, atreides: 14}
  deal:
    spice: [the-minor-erg, shai-hulud, red-chasm]
steps:
  - until: storm
  - emperor dial: 7
  - atreides dial: 0  # sector 8
  - until: {phase: shipment, faction: emperor}
  - expect:
      public: {board.the-minor-erg.spice: 0}
  - emperor ship: {forces: 2, to: the-minor-erg@6}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {board.the-minor-erg.emperor: 0, factions.emperor.tanks: 2}
