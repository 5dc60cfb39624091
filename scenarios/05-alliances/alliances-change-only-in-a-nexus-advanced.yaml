title: Outside a Nexus no alliance is made or broken (Advanced)
cites:
  - alliance.only-at-nexus: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - atreides break-alliance:
    refused: alliance.only-at-nexus
  - guild ally: emperor
    refused: alliance.only-at-nexus
  - until: {phase: shipment, faction: atreides}
  - atreides break-alliance:
    refused: alliance.only-at-nexus
  - until: {turn: 3, phase: spice-blow}
  - guild ally: emperor  # no worm comes this turn
    refused: alliance.only-at-nexus
  - harkonnen break-alliance:
    refused: alliance.only-at-nexus
  - expect:
      public: {factions.atreides.ally: harkonnen}
