title: Under the ruling half-price-to-bank the Emperor pays the bank 1 spice for each extra force of a Tleilaxu ally
cites:
  - tleilaxu.revival.emperor
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
rulings: {emperor-revives-tleilaxu: half-price-to-bank}
steps:
  - tleilaxu ally: emperor
  - emperor ally: tleilaxu
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {forces: 2}  # 15 + 1 = 16 spice
  - emperor revive-ally: {forces: 3}
  - expect:
      emperor: {spice: 4}
      tleilaxu: {spice: 16, tanks: 0}
