title: Fremen under the storm cannot ride, while those in a clear sector of the territory can
cites:
  - fremen.worm-ride.limits: faq-2020 p5
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [hagga-basin, red-chasm, shai-hulud, old-gap]
    storm: [1]
steps:
  - until: storm
  - fremen dial: 10
  - emperor dial: 0  # the storm stands in sector 11
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: hagga-basin@12}
  - fremen move: {forces: 2, from: hagga-basin@12, to: hagga-basin@13}
  - until: {turn: 2, prompt: nexus}
  - fremen done
  - emperor done
  - fremen ride: {forces: 2, from: hagga-basin@12, to: basin}
    refused: [fremen.worm-ride.limits, storm.obstruction]
  - fremen ride: {forces: 2, from: hagga-basin@13, to: basin}
  - expect:
      public: {storm: 12, board.hagga-basin@12.fremen: 2, board.basin.fremen: 2}
