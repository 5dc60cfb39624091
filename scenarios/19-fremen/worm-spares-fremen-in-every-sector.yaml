title: A worm spares Fremen in every sector, and all may ride together
cites:
  - fremen.worm-immunity: rulebook p16
  - fremen.worm-ride: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [hagga-basin, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 5, to: hagga-basin@12}
  - fremen move: {forces: 2, from: sietch-tabr, to: hagga-basin@13}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {board.hagga-basin: {fremen: 7, spice: 0}, factions.fremen.tanks: 0}
  - fremen done
  - emperor done
branches:
  from both sectors:
    - fremen ride: {from: {hagga-basin@12: 5, hagga-basin@13: 2}, to: habbanya-sietch}
    - expect:
        public: {board.hagga-basin.fremen: 0, board.habbanya-sietch.fremen: 7}
  from the sector without the spice:
    - fremen ride: {forces: 1, from: hagga-basin@12, to: tueks-sietch}
    - expect:
        public: {board.hagga-basin.fremen: 6, board.tueks-sietch.fremen: 1}
  to their own forces:
    - fremen ride: {forces: 2, from: hagga-basin@13, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.fremen: 10}
  to rock across the storm:
    - fremen ride: {forces: 5, from: hagga-basin@12, to: pasty-mesa@6}
    - expect:
        public: {board.pasty-mesa@6.fremen: 5}
