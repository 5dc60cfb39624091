title: A group may pass through a territory where its ally stands (Advanced)
cites:
  - alliance.pass-through: faq-2020 p2
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: pasty-mesa@7}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: red-chasm}
  # Within three borders, every way to the Shield Wall crosses Pasty Mesa.
  - harkonnen move: {forces: 2, from: red-chasm, to: shield-wall@8}
  - until: mentat
  - expect:
      public:
        board.shield-wall.harkonnen: 2
        board.pasty-mesa.atreides: 1
        factions.harkonnen.tanks: 0
        factions.atreides.tanks: 0
