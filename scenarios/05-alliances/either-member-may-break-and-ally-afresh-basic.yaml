title: Either member may end an alliance alone, and both may ally again in the same Nexus (Basic)
cites:
  - alliance.break: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
deal:
  spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 3, prompt: nexus}
  - expect:
      public: {factions.atreides.ally: harkonnen}
branches:
  the Atreides break it:
    - atreides break-alliance
    - expect:
        public: {factions.atreides.ally: none, factions.harkonnen.ally: none}
    - atreides ally: guild
    - guild ally: atreides
    - harkonnen ally: emperor
    - emperor ally: harkonnen
    - until: charity
    - expect:
        public: {factions.atreides.ally: guild, factions.harkonnen.ally: emperor}
  the Harkonnen break it after the Atreides are done:
    - atreides done
    - harkonnen break-alliance
    - until: charity
    - expect:
        public: {factions.atreides.ally: none, factions.harkonnen.ally: none}
  mending it takes both again:
    - harkonnen break-alliance
    - harkonnen ally: atreides
    - expect:
        public: {factions.harkonnen.ally: none}
    - atreides ally: harkonnen
    - expect:
        public: {factions.harkonnen.ally: atreides}
  nobody breaks it:
    - until: charity
    - expect:
        public: {factions.atreides.ally: harkonnen, factions.harkonnen.ally: atreides}
