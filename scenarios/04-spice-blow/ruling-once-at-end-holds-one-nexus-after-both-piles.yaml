title: Under once-at-end both piles are drawn before the turn's one Nexus, and every ride follows it
cites:
  - spice-blow.double: rulebook p13
  - fremen.worm-ride: rulebook p16
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  rulings: {double-blow-nexus: once-at-end}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: hagga-basin@12}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public:
        discards: {spice-a: red-chasm, spice-b: old-gap}
        board.hagga-basin: {emperor: 0, spice: 0}
        board.old-gap.spice: 6
  - emperor done
  - fremen done
  - fremen ride: {forces: 4, from: the-great-flat, to: basin}
  - expect:
      public: {phase: charity, board.basin.fremen: 4}
