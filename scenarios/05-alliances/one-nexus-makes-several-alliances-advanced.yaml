title: One Nexus may make two alliances, which last into later turns (Advanced)
cites:
  - alliance.form: rulebook p12
  - alliance.only-at-nexus: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-advanced.yaml
steps:
  - atreides ally: guild
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - guild ally: atreides
  - until: {turn: 4, phase: storm}
  - expect:
      public:
        factions.atreides.ally: guild
        factions.guild.ally: atreides
        factions.harkonnen.ally: emperor
        factions.emperor.ally: harkonnen
