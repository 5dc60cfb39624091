title: A worm takes the spice from under an ally whom the Fremen protect (Basic)
cites:
  - spice-blow.worm-devours: rulebook p8
start:
  game: basic
  factions: {atreides: 8, fremen: 11, emperor: 14}
  deal:
    spice: [sihaya-ridge, shai-hulud, broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: fremen
  - fremen ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: broken-land@12}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {board.broken-land.spice: 5}  # 8 - 3
  - until: {prompt: nexus}
  - expect:
      public: {board.broken-land: {spice: 0, atreides: 1}}
