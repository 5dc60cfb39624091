title: The Fremen's Karama puts a worm on any sand; it devours, brings a Nexus and can be ridden
cites:
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, hagga-basin, old-gap, sihaya-ridge]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: funeral-plain}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: hagga-basin@12}
  - until: {turn: 2, phase: spice-blow}
branches:
  it devours:
    - fremen special-karama: {worm: hagga-basin}
    - skip: phase-start
    - expect:
        public: {board.hagga-basin: {emperor: 0, spice: 0}, factions.emperor.tanks: 2, board.sihaya-ridge.spice: 6, discards.treachery: karama}
        fremen: {hand: []}
  it can be ridden:
    - fremen special-karama: {worm: funeral-plain}
    - until: {prompt: nexus}
    - fremen done
    - emperor done
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - expect:
        public: {board.carthag.fremen: 3, board.hagga-basin.emperor: 2}
  only on sand:
    - fremen special-karama: {worm: pasty-mesa}
      refused: fremen.special-karama
    - fremen special-karama: {worm: arrakeen}
      refused: fremen.special-karama
    - fremen special-karama: {worm: polar-sink}
      refused: fremen.special-karama
  only in that phase:
    - until: charity
    - fremen special-karama: {worm: hagga-basin}
      refused: fremen.special-karama
