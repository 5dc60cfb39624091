title: A third faction cannot join an alliance, and a member cannot take a second ally (Basic)
cites:
  - alliance.size: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - atreides ally: guild
    refused: alliance.size
  - guild ally: harkonnen
    refused: alliance.size
  - expect:
      public: {factions.atreides.allies: [harkonnen], factions.guild.allies: []}
