title: Forces that landed with the ally are saved by their own move out, and by no other group's
cites:
  - alliance.ship-through: faq-2020 p2
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: carthag}
  - until: {prompt: shipment}  # the forces have landed
branches:
  they move on:
    - atreides move: {forces: 3, from: carthag, to: tsimpo@12}
      applies: [alliance.ship-through]
    - atreides done:
      without: [alliance.ship-through, alliance.separation-basic, ally-separation]
    - expect:
        public: {factions.atreides.tanks: 0}
  as many move from elsewhere:
    - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
      without: [alliance.ship-through]
    - atreides done
    - expect:
        public: {board.carthag.atreides: 0, board.old-gap.atreides: 3, factions.atreides.tanks: 3}
