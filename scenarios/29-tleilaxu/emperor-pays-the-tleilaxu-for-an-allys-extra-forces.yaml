title: What the Emperor pays for an ally's extra forces goes to the Tleilaxu, and those three come on top of a raised limit
cites:
  - tleilaxu.revival.emperor
  - tleilaxu.limit.raise: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
steps:
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: revival, faction: atreides}
branches:
  on top of three:
    - atreides revive: {forces: 3}  # the Tleilaxu have 15 + 2 + 1 = 18 spice
    - emperor revive-ally: {forces: 3}
    - expect:
        atreides: {spice: 8, tanks: 4}
        emperor: {spice: 1}
        tleilaxu: {spice: 24}
  on top of five:
    - tleilaxu raise-limit: atreides
    - atreides revive: {forces: 5}  # the Tleilaxu have 15 + 6 + 1 = 22 spice
    - emperor revive-ally: {forces: 3}
    - expect:
        atreides: {spice: 4, tanks: 2}
        emperor: {spice: 1}
        tleilaxu: {spice: 28}
  raising the Emperor's limit does not raise the ally's:
    - tleilaxu raise-limit: emperor
    - atreides revive: {forces: 4}
      refused: revival.force-limit
