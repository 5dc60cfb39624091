title: Two factions ally under the standard limit, with no variant in play
cites:
  - alliance.size: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: emperor
  - emperor ally: atreides
    applies: [alliance.size]
    without: [alliance.variants]
  - expect:
      public: {factions.atreides.allies: [emperor], factions.emperor.allies: [atreides]}
