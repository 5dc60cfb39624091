title: Forces may land with the ally, and are lost unless they move on that turn (Advanced)
notes: Rests on the defaults of the open question allied-entry-without-exit.
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: carthag}
  - expect:
      public: {board.carthag: {atreides: 3, harkonnen: 10}}
branches:
  all move on:
    - atreides move: {forces: 3, from: carthag, to: tsimpo@12}
    - atreides done
    - expect:
        public: {board.tsimpo.atreides: 3, factions.atreides.tanks: 0}
  one stays:
    - atreides move: {forces: 2, from: carthag, to: tsimpo@12}
    - atreides done
    - expect:
        public: {board.tsimpo.atreides: 2, board.carthag: {atreides: 0, harkonnen: 10}, factions.atreides.tanks: 1}
  all stay:
    - atreides done
    - expect:
        public:
          board.carthag: {atreides: 0, harkonnen: 10}
          factions.atreides.tanks: 3
          factions.harkonnen.tanks: 0
