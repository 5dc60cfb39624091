title: An Advanced faction that ships to its ally and stays loses all its forces there, even if it need not yet part from the ally
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/new-allies-share-pasty-mesa-advanced.yaml
rulings: {ally-separation: later-mover}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - emperor done
  - expect:
      public: {board.pasty-mesa: {emperor: 0, atreides: 3}, factions.emperor.tanks: 3}
