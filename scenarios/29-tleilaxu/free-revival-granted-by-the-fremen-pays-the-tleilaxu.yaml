title: A free revival that CHOAM has only from its Fremen ally earns the Tleilaxu their 1 spice
cites:
  - tleilaxu.income.free-revival: ix-tleilaxu p7
from: ../openings/fremen-and-choam-have-dead-beside-the-tleilaxu.yaml
deal:
  spice: [broken-land, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: choam
  - choam ally: fremen
  - until: {phase: revival, faction: choam}
  - choam revive: {forces: 3}
  - expect:
      choam: {spice: 12, tanks: 3}
      tleilaxu: {spice: 6}
