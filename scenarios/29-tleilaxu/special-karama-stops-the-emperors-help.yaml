title: The Tleilaxu special Karama stops the Emperor's revivals for the faction named, and not the Emperor's own
cites:
  - tleilaxu.special-karama: faq-2020 p3
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  treachery: [karama]
  spice: [broken-land, red-chasm, shai-hulud]
steps:
  - until: {prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {prompt: bid}
  - tleilaxu bid: 1  # 15 - 1 = 14 spice, and the Emperor has 8
  - until: {phase: revival, faction: atreides}
branches:
  played against the ally's own revival:
    - atreides revive: {forces: 3}
    - tleilaxu special-karama: {stop: atreides}
    - emperor revive-ally: {forces: 1}
      refused: tleilaxu.special-karama
  played against the Emperor's help:
    - emperor revive-ally: {forces: 3}
    - tleilaxu special-karama: {stop: atreides}
    - atreides revive: {forces: 1}
      refused: tleilaxu.special-karama
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 1}
    - expect:
        emperor: {spice: 8, tanks: 2}
        atreides: {tanks: 10}
