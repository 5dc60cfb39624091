title: On a later turn the Ixians again have one free force, and pay 3 spice for a further Cyborg
cites:
  - ixians.revival: ix-tleilaxu p9
  - ixians.revival.no-cyborg-limit: ix-tleilaxu p9
from: ../openings/ixians-have-eight-forces-in-the-tanks.yaml
steps:
  - ixians revive: {forces: {elite: 2}}  # 6 - 3 = 3 spice
  - until: {turn: 3, phase: revival, faction: ixians}
  - ixians revive: {forces: {elite: 2}}
  - expect:
      ixians: {spice: 0, tanks: {regular: 3, elite: 1}}
  - until: {turn: 4, phase: revival, faction: ixians}
  - ixians revive: {forces: {elite: 1}}  # the free one needs no spice
  - expect:
      ixians: {spice: 0, tanks: 3}
