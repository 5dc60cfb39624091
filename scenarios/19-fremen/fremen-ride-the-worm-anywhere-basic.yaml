title: After the Nexus some or all of the Fremen ride to one territory, for nothing and without using their move (Basic)
cites:
  - fremen.worm-ride: rulebook p16
start:
  game: basic
  factions: {fremen: 8, atreides: 11}
  deal:
    spice: [the-great-flat, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}  # they collect all 10 spice
  - until: {turn: 2, prompt: nexus}
  - fremen ride: {forces: 4, from: the-great-flat, to: arrakeen}
    refused: fremen.worm-ride
  - fremen done
  - atreides done
branches:
  some, into a rival's city:
    - fremen ride: {forces: 4, from: the-great-flat, to: arrakeen}
    - fremen ride: {forces: 2, from: the-great-flat, to: basin}
      refused: [fremen.worm-ride, fremen.worm-ride.again]
    - expect:
        public: {board.arrakeen: {fremen: 4, atreides: 10}, board.the-great-flat.fremen: 2}
        fremen: {spice: 13}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: polar-sink}
    - fremen move: {forces: 4, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.fremen: 4, board.polar-sink.fremen: 1}
  all, onto the new spice:
    - fremen ride: {forces: 6, from: the-great-flat, to: red-chasm}
    - expect:
        public: {board.red-chasm: {fremen: 6, spice: 8}, board.the-great-flat.fremen: 0}
  only from the worm's territory:
    - fremen ride: {forces: 2, from: sietch-tabr, to: basin}
      refused: fremen.worm-ride
    - fremen ride: {forces: 7, from: the-great-flat, to: basin}
      refused: [fremen.worm-ride, components.forces]
  not later:
    - until: charity
    - fremen ride: {forces: 2, from: the-great-flat, to: basin}
      refused: fremen.worm-ride
