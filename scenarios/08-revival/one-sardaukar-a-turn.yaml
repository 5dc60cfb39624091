title: One Sardaukar comes back a turn, counting and costing as a single force
cites:
  - revival.starred-limit: faq-2020 p2
  - revival.starred-cost: rulebook p19
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: {elite: 2}}
    refused: revival.starred-limit
branches:
  it is the free one:
    - emperor revive: {forces: {elite: 1}}
    - expect:
        emperor: {spice: 9, tanks: {regular: 2, elite: 1}, reserves: {regular: 13, elite: 4}}
    - emperor revive: {forces: {elite: 1}}
      refused: revival.starred-limit
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor revive: {forces: {elite: 1}}
    - expect:
        emperor: {tanks: 2}
  it is one of three:
    - emperor revive: {forces: {regular: 2, elite: 1}}
    - expect:
        emperor: {spice: 5, tanks: {elite: 1}}
  it is a paid one:
    - emperor revive: {forces: 1}
    - emperor revive: {forces: {elite: 1}}
    - expect:
        emperor: {spice: 7}
