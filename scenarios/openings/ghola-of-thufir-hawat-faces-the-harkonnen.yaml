title: The Tleilaxu take Thufir Hawat as a ghola on turn 2, and attack four Harkonnen forces with one
cites:
  - tleilaxu.gholas.revive
from: tleilaxu-and-three-rivals-have-dead-advanced.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: thufir-hawat}  # 15 - 3 = 12 spice
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: imperial-basin@10}  # 12 - 2 = 10 spice
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: imperial-basin, against: harkonnen}
  - expect:
      tleilaxu: {spice: 10, gholas: [thufir-hawat], board.imperial-basin.harkonnen: 4}
