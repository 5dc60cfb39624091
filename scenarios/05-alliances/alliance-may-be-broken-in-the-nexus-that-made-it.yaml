title: An alliance may be broken in the Nexus that made it, and its members may then ally with others
cites:
  - alliance.break: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - atreides break-alliance:
    applies: [break-in-same-nexus]
  - atreides ally: guild
  - guild ally: atreides
  - expect:
      public: {factions.atreides.ally: guild, factions.harkonnen.ally: none}
