title: The Emperor and the Atreides ally on turn 2, while the Harkonnen and the Guild stay alone (Basic)
cites:
  - alliance.form: rulebook p12
from: four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: emperor
  - emperor ally: atreides
  - until: charity
  - expect:
      public:
        factions.atreides.ally: emperor
        factions.emperor.ally: atreides
        factions.guild.ally: none
        factions.harkonnen.ally: none
