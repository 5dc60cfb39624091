title: A ride cannot end in the storm or with the ally, except in the Polar Sink (Advanced)
cites:
  - fremen.worm-ride.limits: faq-2020 p5
start:
  game: advanced
  factions: {fremen: 8, atreides: 11}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm]
    storm: [2]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: polar-sink}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - fremen done
  - atreides done
branches:
  the storm:
    - fremen ride: {forces: 2, from: the-great-flat, to: cielago-north@3}
      refused: [fremen.worm-ride.limits, storm.obstruction]
    - fremen ride: {forces: 2, from: the-great-flat, to: cielago-north@2}
    - expect:
        public: {storm: 3, board.cielago-north@2.fremen: 2}
  the ally:
    - fremen ride: {forces: 2, from: the-great-flat, to: arrakeen}
      refused: fremen.worm-ride.limits
    - fremen ride: {forces: 2, from: the-great-flat, to: polar-sink}
    - expect:
        public: {board.polar-sink: {fremen: 2, atreides: 1}}
