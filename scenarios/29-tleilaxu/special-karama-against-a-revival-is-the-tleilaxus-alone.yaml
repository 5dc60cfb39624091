title: Only the Tleilaxu stop a revival
cites:
  - tleilaxu.special-karama: faq-2020 p3
from: ../openings/tleilaxu-and-emperor-bring-karamas-to-revival.yaml
steps:
  - until: {phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 1}
  - until: {prompt: stop-revival}
  - emperor special-karama: {stop: harkonnen}
    refused: tleilaxu.special-karama
