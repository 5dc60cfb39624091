title: In the Basic game a faction that landed beside its own forces and its ally's loses only the newcomers who stay
notes: Rests on the option lose-newcomers of the open question allied-entry-without-exit.
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/new-allies-share-pasty-mesa-basic.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}  # beside the 2 from last turn
branches:
  both move on:
    - emperor move: {forces: 2, from: pasty-mesa@5, to: tueks-sietch}
    - emperor done
    - expect:
        public: {board.pasty-mesa.emperor: 2, factions.emperor.tanks: 0}
  one moves on:
    - emperor move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
    - emperor done
    - expect:
        public: {board.pasty-mesa.emperor: 2, factions.emperor.tanks: 1}
