title: The bank pays the Tleilaxu 1 spice for each faction's first free revival of each turn, their own included
cites:
  - tleilaxu.income.free-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {forces: 1}
  - expect: {tleilaxu: {spice: 16}}
  - tleilaxu revive: {forces: 1}
  - expect: {tleilaxu: {spice: 16}}
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 2}
  - expect:
      tleilaxu: {spice: 17}
      atreides: {spice: 10}
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 1}
  - until: shipment  # the Harkonnen have dead, and revive none
  - expect: {tleilaxu: {spice: 18}}
  - until: {turn: 3, phase: revival, faction: atreides}
  - atreides revive: {forces: 1}
  - expect: {tleilaxu: {spice: 19}}
