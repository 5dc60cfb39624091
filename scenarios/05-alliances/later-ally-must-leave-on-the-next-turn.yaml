title: New allies may share a territory for a turn, after which the later mover leaves or dies
cites:
  - alliance.separation-basic: rulebook p12
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - expect:
      public: {board.pasty-mesa: {emperor: 2, atreides: 3}}
branches:
  both stay:
    - emperor done
    - expect:
        public: {board.pasty-mesa: {emperor: 2, atreides: 3}}
    - atreides done
    - expect:
        public:
          board.pasty-mesa: {emperor: 2, atreides: 0}
          factions.atreides.tanks: 3
          factions.emperor.tanks: 0
          board.arrakeen.atreides: 10
  the earlier leaves:
    - emperor move: {forces: 2, from: pasty-mesa@5, to: false-wall-south@5}
    - until: battle
    - expect:
        public: {board.pasty-mesa.atreides: 3, factions.atreides.tanks: 0, factions.emperor.tanks: 0}
  the later leaves:
    - emperor done
    - atreides move: {forces: 3, from: pasty-mesa@7, to: shield-wall@8}
    - until: battle
    - expect:
        public: {board.pasty-mesa.emperor: 2, factions.atreides.tanks: 0, factions.emperor.tanks: 0}
  the later leaves one behind:
    - emperor done
    - atreides move: {forces: 2, from: pasty-mesa@7, to: shield-wall@8}
    - atreides done
    - expect:
        public: {board.pasty-mesa: {emperor: 2, atreides: 0}, factions.atreides.tanks: 1}
