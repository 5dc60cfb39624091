title: An alliance holds once each has named the other, and everyone sees it (Basic)
cites:
  - alliance.form: rulebook p12
  - alliance.public: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: harkonnen
  - expect:
      public: {factions.atreides.ally: none, factions.harkonnen.ally: none}
branches:
  the other agrees:
    - harkonnen ally: atreides
    - expect:
        public:
          factions.atreides: {ally: harkonnen, allies: [harkonnen]}
          factions.harkonnen: {ally: atreides, allies: [atreides]}
          prompt.factions: [atreides, harkonnen, guild, emperor]
        guild: {factions.atreides.ally: harkonnen, ally: none, allies: []}
  the other declines:
    - until: charity
    - expect:
        public: {factions.atreides.ally: none, factions.harkonnen.ally: none}
  offers go round in a ring:
    - harkonnen ally: guild
    - guild ally: atreides
    - until: charity
    - expect:
        public: {factions.atreides.ally: none, factions.harkonnen.ally: none, factions.guild.ally: none}
