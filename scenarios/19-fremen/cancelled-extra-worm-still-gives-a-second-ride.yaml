title: A further worm whose placing is cancelled still gives a ride to Fremen who stayed behind the first
cites:
  - fremen.worm-ride.again: rulebook p16
  - karama.cancel.extra-worm
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [the-great-flat, hagga-basin, shai-hulud, shai-hulud, red-chasm]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}
  - until: {turn: 2, prompt: send-worm}
  - fremen send-worm: sihaya-ridge
  - emperor karama: {cancel: extra-worm}
  - fremen done
  - emperor done
  - fremen ride: {forces: 2, from: the-great-flat, to: basin}
  - fremen ride: {forces: 3, from: the-great-flat, to: carthag}
  - expect:
      public: {board.basin.fremen: 2, board.carthag.fremen: 3, board.the-great-flat.fremen: 1}
