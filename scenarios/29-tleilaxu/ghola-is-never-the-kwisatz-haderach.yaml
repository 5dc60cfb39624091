title: The Tleilaxu may take the leader that died with the Kwisatz Haderach, but not the Kwisatz Haderach
cites:
  - tleilaxu.gholas.which
from: ../openings/kwisatz-haderach-is-dead-beside-the-tleilaxu.yaml
steps:
  - tleilaxu revive: {leader: kwisatz-haderach}
    refused: tleilaxu.gholas.which
  - tleilaxu revive: {leader: duncan-idaho}
  - expect:
      tleilaxu: {spice: 14, gholas: [duncan-idaho]}
      atreides: {kwisatz-haderach: dead}
