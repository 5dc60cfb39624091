title: Under once-at-end a placed worm is ridden after the one Nexus, and carries nobody who only arrived on another worm
cites:
  - fremen.worm-ride.again: rulebook p16
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  rulings: {double-blow-nexus: once-at-end}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, shai-hulud, red-chasm, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - fremen move: {forces: 3, from: sietch-tabr, to: funeral-plain}
  - until: {turn: 2, phase: spice-blow}
  - fremen send-worm: funeral-plain
  - emperor done
  - fremen done
branches:
  the placed worm:
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - expect:
        public: {board.carthag.fremen: 3}
  riders who land in pile B's territory:
    - fremen ride: {forces: 4, from: the-great-flat, to: hagga-basin@12}
    - fremen ride: {forces: 4, from: hagga-basin, to: carthag}
      refused: fremen.worm-ride
  the placed worm and then the first:
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - fremen ride: {forces: 4, from: the-great-flat, to: arrakeen}
    - expect:
        public: {board.arrakeen.fremen: 4}
