title: In the Advanced game the first ally to finish loses its forces in a shared territory, on the very turn of the alliance
cites:
  - alliance.separation-advanced: revised-2.3 p13
from: ../openings/new-allies-share-pasty-mesa-advanced.yaml
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  it stays:
    - emperor done
    - expect:
        public: {board.pasty-mesa: {emperor: 0, atreides: 3}, factions.emperor.tanks: 2}
    - atreides done
    - expect:
        public: {board.pasty-mesa.atreides: 3, factions.atreides.tanks: 0}
  it leaves:
    - emperor move: {forces: 2, from: pasty-mesa@5, to: false-wall-south@5}
    - until: battle
    - expect:
        public: {board.pasty-mesa.atreides: 3, factions.atreides.tanks: 0, factions.emperor.tanks: 0}
  it lands more in another sector:
    - emperor ship: {forces: {elite: 1}, to: pasty-mesa@6}
    - emperor done
    - expect:
        public: {board.pasty-mesa: {emperor: 0, atreides: 3}, factions.emperor.tanks: {regular: 2, elite: 1}}
