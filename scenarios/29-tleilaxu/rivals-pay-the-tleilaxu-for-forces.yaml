title: Each rival pays the Tleilaxu the full price of its forces, and the bank adds 1 spice for its free revival
cites:
  - tleilaxu.revival.payments: ix-tleilaxu p7
  - tleilaxu.income.free-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - expect:
      atreides: {spice: 8}
      tleilaxu: {spice: 18, bribes: 0}  # 15 + 2 + 1
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 3}
  - expect:
      emperor: {spice: 3}
      tleilaxu: {spice: 23}  # 18 + 4 + 1
  - until: {phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {spice: 11}
      tleilaxu: {spice: 26}  # 23 + 2 + 1
