title: The Ixians revive one force of either kind free, and pay 3 for each further Cyborg and 2 for each further Suboid
cites:
  - ixians.revival: ix-tleilaxu p9
from: ../openings/ixians-have-eight-forces-in-the-tanks.yaml
branches:
  a free Cyborg:
    - ixians revive: {forces: {elite: 1}}
    - expect: {ixians: {spice: 6, reserves: {regular: 10, elite: 3}}}
  a free Suboid:
    - ixians revive: {forces: 1}
    - expect: {ixians: {spice: 6, reserves: {regular: 11, elite: 2}}}
  two Cyborgs:
    - ixians revive: {forces: {elite: 2}}
    - expect: {ixians: {spice: 3}}
  three Suboids:
    - ixians revive: {forces: 3}
    - expect: {ixians: {spice: 2}}
  a Suboid, and then a Cyborg:
    - ixians revive: {forces: 1}
    - ixians revive: {forces: {elite: 1}}
    - expect: {ixians: {spice: 3}}
  a Cyborg, and then one of each:
    - ixians revive: {forces: {elite: 1}}
    - ixians revive: {forces: {regular: 1, elite: 1}}
    - expect: {ixians: {spice: 1}}
  together, the Cyborg is the free one:
    - ixians revive: {forces: {regular: 1, elite: 1}}
    - expect: {ixians: {spice: 4}}
