title: The Emperor pays 2 each for up to three of the ally's forces beyond its own three (Basic)
cites:
  - emperor.ally.revival: rulebook p19
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
deal:
  spice: [broken-land, shai-hulud]
steps:
  - until: {prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - emperor revive-ally: 4
    refused: emperor.ally.revival
branches:
  all at once:
    - emperor revive-ally: 3
    - expect:
        atreides: {tanks: 1, reserves: 16, spice: 8}
        emperor: {spice: 3}  # 9 - 6
    - emperor revive-ally: 1
      refused: emperor.ally.revival
  in parts:
    - emperor revive-ally: 1
    - emperor revive-ally: 1
    - emperor revive-ally: 2
      refused: emperor.ally.revival
    - emperor revive-ally: 1
    - expect:
        atreides: {tanks: 1}
        emperor: {spice: 3}
  only what he can pay for:
    - emperor give: 5  # 9 - 5 = 4
    - emperor revive-ally: 3
      refused: emperor.ally.revival
    - emperor revive-ally: 2
    - expect:
        atreides: {tanks: 2}
        emperor: {spice: 0}
  his own revivals are untouched:
    - emperor revive-ally: 3
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 2}
    - expect:
        emperor: {spice: 1}  # 9 - 6 - 2
  again next turn, as far as the tanks go:
    - emperor revive-ally: 3
    - until: {turn: 3, prompt: bid, faction: harkonnen}
    - harkonnen bid: 3
    - until: {turn: 3, phase: revival, faction: atreides}
    - emperor revive-ally: 2
      refused: [emperor.ally.revival, components.forces]
    - emperor revive-ally: 1
    - skip: cancel-emperor-revival
    - expect:
        atreides: {tanks: 0}
        emperor: {spice: 4}  # 3 + 3 - 2
