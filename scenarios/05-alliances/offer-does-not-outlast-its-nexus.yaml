title: An offer left unanswered in one Nexus cannot be taken up in the next
cites:
  - alliance.form: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
deal:
  spice: [red-chasm, shai-hulud]
steps:
  - atreides ally: harkonnen
  - until: charity
  - until: {turn: 3, prompt: nexus}
  - harkonnen ally: atreides
  - expect:
      public: {factions.atreides.ally: none, factions.harkonnen.ally: none}
  - atreides ally: harkonnen
  - expect:
      public: {factions.atreides.ally: harkonnen}
