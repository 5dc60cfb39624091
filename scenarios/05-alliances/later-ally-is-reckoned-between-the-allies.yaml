title: The later of two allies loses all it has with the other, whoever else has come and whenever its forces landed
cites:
  - alliance.separation-basic: rulebook p12
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
steps:
  - until: {turn: 3, prompt: dial}
  - emperor dial: 3
  - harkonnen dial: 3  # 8 + 6 = 14
  - until: {phase: shipment, faction: harkonnen}
  - expect:
      public: {order: [harkonnen, emperor, atreides]}
branches:
  an enemy that came first does not make the earlier ally late:
    - harkonnen ship: {forces: 1, to: pasty-mesa@6}
    - harkonnen done
    - emperor done
    - expect:
        public: {board.pasty-mesa: {emperor: 2, atreides: 3, harkonnen: 1}, factions.emperor.tanks: 0}
  the later ally loses old forces and new:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: pasty-mesa@7}
    - atreides done
    - expect:
        public: {board.pasty-mesa: {emperor: 2, atreides: 0}, factions.atreides.tanks: 4}  # 3 + 1
