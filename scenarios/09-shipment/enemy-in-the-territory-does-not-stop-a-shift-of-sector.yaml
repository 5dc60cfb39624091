title: A group may shift to another sector of a territory in which an enemy stands
cites:
  - movement.within-territory
start:
  game: [basic, advanced]
  factions: [emperor, atreides]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@6}
  - emperor done
branches:
  into the enemy's sector:
    - atreides ship: {forces: 3, to: pasty-mesa@5}
    - atreides move: {forces: 3, from: pasty-mesa@5, to: pasty-mesa@6}
    - expect:
        public: {board.pasty-mesa@5.atreides: 0, board.pasty-mesa@6.atreides: 3}
  out of it:
    - atreides ship: {forces: 3, to: pasty-mesa@6}
    - atreides move: {forces: 3, from: pasty-mesa@6, to: pasty-mesa@7}
    - expect:
        public: {board.pasty-mesa@6.atreides: 0, board.pasty-mesa@7.atreides: 3}
  across it:
    - atreides ship: {forces: 3, to: pasty-mesa@5}
    - atreides move: {forces: 3, from: pasty-mesa@5, to: pasty-mesa@8}
    - expect:
        public: {board.pasty-mesa@5.atreides: 0, board.pasty-mesa@8.atreides: 3}
