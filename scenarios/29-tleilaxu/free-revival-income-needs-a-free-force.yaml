title: The Tleilaxu get the 1 spice for a revival that is all free, and not for one that is all paid
cites:
  - tleilaxu.income.free-revival: ix-tleilaxu p7
  - tleilaxu.revival.payments: ix-tleilaxu p7
from: ../openings/fremen-and-choam-have-dead-beside-the-tleilaxu.yaml
steps:
  - until: {phase: revival, faction: fremen}
branches:
  the Fremen revive three free:
    - fremen revive: {forces: 3}
    - expect:
        fremen: {spice: 7}
        tleilaxu: {spice: 6}
  CHOAM has no free revival:
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 6}
    - expect:
        choam: {spice: 6, tanks: 0}
        tleilaxu: {spice: 11}  # 5 + 6
