title: Under the ruling cyborgs-first the free revival of a mixed group is a Cyborg
cites:
  - ixians.revival: ix-tleilaxu p9
from: ../openings/ixians-have-eight-forces-in-the-tanks.yaml
rulings: {cyborg-free-revival: cyborgs-first}
branches:
  one Cyborg and two Suboids:
    - ixians revive: {forces: {regular: 2, elite: 1}}
    - expect: {ixians: {spice: 2}}  # 6 - 2 - 2
  two Cyborgs and one Suboid:
    - ixians revive: {forces: {regular: 1, elite: 2}}
    - expect: {ixians: {spice: 1}}  # 6 - 3 - 2
