title: Under lose-all-shared a faction that ships to its ally and stays also loses the forces that it already had there
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
rulings: {allied-entry-without-exit: lose-all-shared}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
branches:
  the newcomer stays:
    - emperor done
    - expect:
        public: {board.pasty-mesa: {emperor: 0, atreides: 3}, factions.emperor.tanks: 3}
  the newcomer moves on:
    - emperor move: {forces: 1, from: pasty-mesa@5, to: false-wall-south@5}
    - emperor done
    - expect:
        public: {board.pasty-mesa: {emperor: 2, atreides: 3}, factions.emperor.tanks: 0}
