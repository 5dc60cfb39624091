title: A worm drawn straight after another gives the Fremen who stayed a ride of their own
cites:
  - spice-blow.consecutive-worms: rulebook p8
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat, shai-hulud, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - fremen done
  - emperor done
  - fremen ride: {forces: 2, from: the-great-flat, to: basin}
  - fremen ride: {forces: 3, from: the-great-flat, to: polar-sink}
  - expect:
      public: {board.the-great-flat.fremen: 1, board.basin.fremen: 2, board.polar-sink.fremen: 3, phase: charity}
