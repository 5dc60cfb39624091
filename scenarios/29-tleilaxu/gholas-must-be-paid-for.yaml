title: Tleilaxu with 2 spice can take a ghola of strength 3, and not one of strength 5
cites:
  - tleilaxu.gholas.revive
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
steps:
  - until: {prompt: bid}
  - tleilaxu bid: 13
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: thufir-hawat}
    refused: [tleilaxu.gholas.revive, tleilaxu.revival.half-price]
  - tleilaxu revive: {leader: piter-de-vries}
  - expect: {tleilaxu: {spice: 0, gholas: [piter-de-vries]}}
