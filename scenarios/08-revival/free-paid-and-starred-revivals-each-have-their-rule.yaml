title: The first force is free, the next is paid for, and a Sardaukar counts as one force
cites:
  - revival.free: rulebook p9
  - revival.paid: rulebook p9
  - revival.starred-cost: rulebook p19
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 1}
    applies: [revival.free]
    without: [revival.paid, revival.starred-cost]
  - expect:
      emperor: {spice: 9}
  - emperor revive: {forces: {elite: 1}}
    applies: [revival.paid, revival.starred-cost]
  - expect:
      emperor: {spice: 7, tanks: {regular: 1, elite: 1}}
