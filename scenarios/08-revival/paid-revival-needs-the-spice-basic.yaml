title: A faction revives only what it can pay for, and its free revivals with no spice at all (Basic)
cites:
  - revival.paid: rulebook p9
  - revival.free: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
branches:
  one spice short:
    - until: {prompt: bid, faction: guild}
    - guild bid: 4
    - until: {phase: revival, faction: guild}
    - guild revive: {forces: 3}
      refused: revival.paid
    - guild revive: {forces: 2}
    - expect:
        guild: {spice: 1, tanks: 2}
  just enough:
    - until: {prompt: bid, faction: guild}
    - guild bid: 3
    - until: {phase: revival, faction: guild}
    - guild revive: {forces: 3}
    - expect:
        guild: {spice: 0, tanks: 1}
  no spice:
    - until: {prompt: bid, faction: guild}
    - guild bid: 7
    - until: {phase: revival, faction: guild}
    - guild revive: {forces: 1}
    - expect:
        guild: {spice: 0, tanks: 3}
