title: A shift within a territory may go up to the storm, but not into it or over it, even with ornithopters
cites:
  - movement.within-territory
  - movement.storm: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 11, atreides: 14}
steps:
  - until: storm
  - emperor dial: 6
  - atreides dial: 0  # 1 + 6 = 7
branches:
  on foot, on rock:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@5}
    - emperor move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@8}
      refused: movement.storm
    - emperor move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@7}
      refused: movement.storm
    - emperor move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@6}
    - expect:
        public: {board.pasty-mesa@6.emperor: 2}
  on foot, on sand:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-minor-erg@5}
    - emperor move: {forces: 2, from: the-minor-erg@5, to: the-minor-erg@8}
      refused: movement.storm
    - emperor move: {forces: 2, from: the-minor-erg@5, to: the-minor-erg@7}
      refused: movement.storm
    - emperor move: {forces: 2, from: the-minor-erg@5, to: the-minor-erg@6}
    - expect:
        public: {board.the-minor-erg@6.emperor: 2}
  with ornithopters:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: pasty-mesa@5}
    - atreides move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@8}
      refused: movement.storm
    - atreides move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@7}
      refused: movement.storm
    - atreides move: {forces: 2, from: pasty-mesa@5, to: pasty-mesa@6}
    - expect:
        public: {board.pasty-mesa@6.atreides: 2}
