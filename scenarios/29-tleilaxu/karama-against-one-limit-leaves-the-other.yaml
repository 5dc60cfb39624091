title: CHOAM's own revival survives a Karama against the Tleilaxu limit, and a raised limit survives one against CHOAM
cites:
  - tleilaxu.karama.limit: ix-tleilaxu p12
  - tleilaxu.limit.raise: ix-tleilaxu p7
  - choam.karama.revival: choam-richese p12
from: ../openings/fremen-and-choam-have-dead-beside-the-tleilaxu.yaml
deal:
  hands: {emperor: [karama]}
steps:
  - until: {phase: revival, faction: fremen}
  - tleilaxu raise-limit: fremen
  - tleilaxu raise-limit: choam
branches:
  the Tleilaxu limit is cancelled:
    - fremen revive: {forces: 4}
    - emperor karama: {cancel: tleilaxu-limit}
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 6}
    - expect: {choam: {spice: 6, tanks: 0}, fremen: {tanks: 6}}
  CHOAM's revival is cancelled:
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 6}
    - emperor karama: {cancel: choam-revival}
    - choam revive: {forces: 6}
      refused: choam.karama.revival
    - choam revive: {forces: 5}
    - expect: {choam: {spice: 2, tanks: 1}, tleilaxu: {spice: 15}}
