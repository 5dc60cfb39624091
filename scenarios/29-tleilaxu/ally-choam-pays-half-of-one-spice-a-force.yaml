title: CHOAM as the Tleilaxu's ally pays half of 1 spice a force, rounded up for each revival
cites:
  - tleilaxu.ally.half-price: ix-tleilaxu p7
from: ../openings/fremen-and-choam-have-dead-beside-the-tleilaxu.yaml
deal:
  hands: {emperor: [karama]}
  spice: [broken-land, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - tleilaxu ally: choam
  - choam ally: tleilaxu
  - until: {phase: revival, faction: choam}
branches:
  six cost three:
    - choam revive: {forces: 6}
    - expect: {choam: {spice: 9, tanks: 0}, tleilaxu: {spice: 8}}
  five cost three:
    - choam revive: {forces: 5}
    - expect: {choam: {spice: 9, tanks: 1}, tleilaxu: {spice: 8}}
  one and one cost two:
    - choam revive: {forces: 1}
    - choam revive: {forces: 1}
    - expect: {choam: {spice: 10, tanks: 4}, tleilaxu: {spice: 7}}
  half of the ordinary price once its own is cancelled:
    - choam revive: {forces: 3}
    - emperor karama: {cancel: choam-revival}
    - choam revive: {forces: 3}
    - expect: {choam: {spice: 9, tanks: 3}, tleilaxu: {spice: 8}}
