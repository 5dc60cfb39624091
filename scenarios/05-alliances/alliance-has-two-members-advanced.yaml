title: A third faction cannot join an alliance, and a member cannot take a second ally (Advanced)
cites:
  - alliance.size: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-advanced.yaml
steps:
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - atreides ally: guild
    refused: alliance.size
  - guild ally: harkonnen
    refused: alliance.size
  - expect:
      public: {factions.atreides.allies: [harkonnen], factions.guild.allies: []}
