title: In the Basic game forces that land with the ally and stay are lost, but not those already there
notes: Rests on the option lose-newcomers of the open question allied-entry-without-exit.
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - emperor done
  - expect:
      public: {board.pasty-mesa: {emperor: 2, atreides: 3}, factions.emperor.tanks: 1}
