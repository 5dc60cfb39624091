title: Under the ruling full-price-to-tleilaxu the Emperor pays a Tleilaxu ally 2 spice for each of its own extra forces
cites:
  - tleilaxu.revival.emperor
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
rulings: {emperor-revives-tleilaxu: full-price-to-tleilaxu}
steps:
  - tleilaxu ally: emperor
  - emperor ally: tleilaxu
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {forces: 2}  # 15 + 1 = 16 spice
  - emperor revive-ally: {forces: 3}
  - expect:
      emperor: {spice: 1}  # 7 - 6, though the Tleilaxu's ally revives its own at half price
      tleilaxu: {spice: 22, tanks: 0}
