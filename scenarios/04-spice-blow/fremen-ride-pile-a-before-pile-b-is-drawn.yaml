title: The Fremen ride pile A's worm before they see pile B's card
cites:
  - spice-blow.double-nexus: rulebook p13
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - expect:
      public: {discards: {spice-a: red-chasm, spice-b: hagga-basin}, board.old-gap.spice: 0}
  - fremen ride: {forces: 4, from: the-great-flat, to: basin}
  - expect:
      public: {phase: charity, board.basin.fremen: 4, board.old-gap.spice: 6}
