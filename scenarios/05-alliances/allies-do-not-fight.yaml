title: Allies in one territory have no battle, and each fights an outsider there alone
cites:
  - alliance.no-battle: rulebook p12
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
branches:
  left to themselves:
    - until: mentat
    - expect:
        public: {board.pasty-mesa: {emperor: 2, atreides: 3}, factions.emperor.tanks: 0, factions.atreides.tanks: 0}
  an outsider comes:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: pasty-mesa@6}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: pasty-mesa, against: atreides}
      refused: alliance.no-battle
    - emperor fight: {in: pasty-mesa, against: harkonnen}
    - emperor plan: {leader: bashar, dial: 3}  # the ally's three add nothing
      refused: [battle.dial, alliance.no-pooling]
    - emperor plan: {leader: thufir-hawat}
      refused: [battle.leader-required, alliance.no-pooling]
    - emperor plan: {leader: bashar, dial: 2}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public:
          board.pasty-mesa: {emperor: 0, atreides: 3, harkonnen: 1}
          prompt: {name: fight, factions: [atreides]}
