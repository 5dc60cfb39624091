title: A faction cannot name itself, nor break an alliance that it does not have
cites:
  - alliance.form: rulebook p12
  - alliance.break: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: atreides
    refused: alliance.form
  - atreides break-alliance:
    refused: alliance.break
