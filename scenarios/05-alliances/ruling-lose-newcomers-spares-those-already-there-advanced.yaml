title: Under lose-newcomers an Advanced faction that need not yet part from its ally loses only what it shipped there
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/new-allies-share-pasty-mesa-advanced.yaml
rulings: {allied-entry-without-exit: lose-newcomers, ally-separation: later-mover}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - emperor done
  - expect:
      public: {board.pasty-mesa: {emperor: 2, atreides: 3}, factions.emperor.tanks: 1}
