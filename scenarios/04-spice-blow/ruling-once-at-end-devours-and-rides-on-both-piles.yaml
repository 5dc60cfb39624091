title: Under once-at-end a new alliance is too late for pile B's worm, and the worm of each pile carries its own riders
cites:
  - spice-blow.devour-before-nexus: rulebook p8
  - fremen.worm-ride: rulebook p16
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  rulings: {double-blow-nexus: once-at-end}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  the new ally is not spared:
    - emperor ship: {forces: 2, to: hagga-basin@12}
    - until: {turn: 2, prompt: nexus}
    - emperor ally: fremen
    - fremen ally: emperor
    - emperor done
    - fremen done
    - expect:
        public: {phase: charity, factions.emperor.tanks: 2}
  two rides:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 4, to: the-great-flat}
    - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@12}
    - until: {turn: 2, prompt: nexus}
    - emperor done
    - fremen done
    - fremen ride: {forces: 4, from: the-great-flat, to: basin}
    - fremen ride: {forces: 3, from: hagga-basin, to: carthag}
    - expect:
        public: {phase: charity, board.basin.fremen: 4, board.carthag.fremen: 3}
  only the second worm is ridden:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 4, to: the-great-flat}
    - fremen move: {forces: 3, from: sietch-tabr, to: hagga-basin@12}
    - until: {turn: 2, prompt: nexus}
    - emperor done
    - fremen done
    - fremen ride: {forces: 3, from: hagga-basin, to: carthag}
    - expect:
        public: {phase: charity, board.the-great-flat.fremen: 4, board.carthag.fremen: 3}
