title: A further worm gives one more ride, to Fremen still in the first worm's territory (Basic)
cites:
  - fremen.worm-ride.again: rulebook p16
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
  - fremen ride: {forces: 2, from: basin, to: carthag}
    refused: [fremen.worm-ride.again, fremen.worm-ride]
  - fremen ride: {forces: 3, from: the-great-flat, to: carthag}
  - fremen ride: {forces: 1, from: the-great-flat, to: polar-sink}
    refused: [fremen.worm-ride.again, fremen.worm-ride]
  - expect:
      public: {board.basin.fremen: 2, board.carthag.fremen: 3, board.the-great-flat.fremen: 1}
