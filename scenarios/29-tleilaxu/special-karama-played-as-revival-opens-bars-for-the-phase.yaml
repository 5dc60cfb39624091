title: The special Karama against the Emperor's help at the start of Revival bars the ally for the phase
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
  - tleilaxu bid: 1
  - until: revival
  - emperor revive-ally: {forces: 3}
  - tleilaxu special-karama: {stop: atreides}
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 1}
    refused: tleilaxu.special-karama
