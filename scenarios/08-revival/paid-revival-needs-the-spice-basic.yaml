title: A faction revives only what it can pay for, and its free revivals with no spice at all (Basic)
cites:
  - revival.paid: rulebook p9
  - revival.free: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
steps:
  - until: {phase: revival, faction: guild}
branches:
  one spice short:
    - guild bribe: {to: atreides, spice: 4}
    - guild revive: {forces: 3}
      refused: revival.paid
    - guild revive: {forces: 2}
    - expect:
        guild: {spice: 1, tanks: 2}
  just enough:
    - guild bribe: {to: atreides, spice: 3}
    - guild revive: {forces: 3}
    - expect:
        guild: {spice: 0, tanks: 1}
  no spice:
    - guild bribe: {to: atreides, spice: 7}
    - guild revive: {forces: 1}
    - expect:
        guild: {spice: 0, tanks: 3}
