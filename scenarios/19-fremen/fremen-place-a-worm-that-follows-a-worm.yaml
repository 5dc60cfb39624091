title: The Fremen may send a worm drawn straight after another to any sand, where it devours and can be ridden
cites:
  - fremen.extra-worms: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [red-chasm, hagga-basin, shai-hulud, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: funeral-plain}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: hagga-basin@12}
  - until: {turn: 2, phase: spice-blow}
branches:
  onto a rival:
    - fremen send-worm: hagga-basin
    - expect:
        public: {board.hagga-basin: {emperor: 0, spice: 0}, factions.emperor.tanks: 2}
  to their own forces:
    - fremen send-worm: funeral-plain
    - fremen done
    - emperor done
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - expect:
        public: {board.carthag.fremen: 3, board.hagga-basin: {emperor: 2, spice: 6}}
  only onto sand:
    - fremen send-worm: pasty-mesa
      refused: fremen.extra-worms
    - fremen send-worm: carthag
      refused: fremen.extra-worms
    - fremen send-worm: polar-sink
      refused: fremen.extra-worms
  declined:
    - skip: send-worm
    - expect:
        public: {prompt.name: nexus, board.hagga-basin.emperor: 2}
