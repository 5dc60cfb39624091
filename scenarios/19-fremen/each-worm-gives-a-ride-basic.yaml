title: Three worms give three rides, which do not outlast the phase (Basic)
cites:
  - fremen.worm-ride.again: rulebook p16
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat, shai-hulud, shai-hulud, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - fremen done
  - emperor done
branches:
  all three:
    - fremen ride: {forces: 1, from: the-great-flat, to: basin}
    - fremen ride: {forces: 2, from: the-great-flat, to: basin}
    - fremen ride: {forces: 3, from: the-great-flat, to: carthag}
    - expect:
        public: {board.basin.fremen: 3, board.carthag.fremen: 3, board.the-great-flat.fremen: 0, factions.fremen.tanks: 0}
  none is kept for the next turn:
    - fremen ride: {forces: 1, from: the-great-flat, to: basin}
    - fremen ride: {forces: 1, from: the-great-flat, to: carthag}
    - until: {turn: 3, phase: spice-blow}
    - fremen ride: {forces: 1, from: the-great-flat, to: arrakeen}
      refused: fremen.worm-ride
