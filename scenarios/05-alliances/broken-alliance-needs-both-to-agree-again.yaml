title: An alliance made and broken in one Nexus is not restored by one side alone
cites:
  - alliance.form: rulebook p12
  - alliance.break: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - atreides break-alliance
  - harkonnen ally: atreides
  - expect:
      public: {factions.atreides.ally: none, factions.harkonnen.ally: none}
  - atreides ally: harkonnen
  - expect:
      public: {factions.atreides.ally: harkonnen}
