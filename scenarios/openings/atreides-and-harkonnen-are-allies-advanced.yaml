title: Atreides and Harkonnen ally on turn 2, while the Guild and the Emperor stay alone (Advanced)
cites:
  - alliance.form: rulebook p12
from: four-factions-meet-in-a-nexus-advanced.yaml
steps:
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: charity
  - expect:
      public:
        factions.atreides.ally: harkonnen
        factions.harkonnen.ally: atreides
        factions.guild.ally: none
        factions.emperor.ally: none
