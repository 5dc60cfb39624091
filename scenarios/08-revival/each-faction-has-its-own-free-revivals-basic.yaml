title: Atreides and Harkonnen revive two forces free, the Emperor and the Guild one, and the rest cost 2 each to the bank (Basic)
cites:
  - revival.free: rulebook p9
  - revival.paid: rulebook p9
  - emperor.start: rulebook p19
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
steps:
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 1}
  - atreides revive: {forces: 1}
  - expect:
      atreides: {spice: 10}
  - atreides revive: {forces: 1}
  - atreides done
  - expect:
      atreides: {spice: 8}
  - harkonnen revive: {forces: 2}
  - expect:
      harkonnen: {spice: 7, tanks: 3, reserves: 12}
  - harkonnen revive: {forces: 1}
  - harkonnen done
  - expect:
      harkonnen: {spice: 5}
  - emperor revive: {forces: 1}
  - expect:
      emperor: {spice: 9}
  - emperor revive: {forces: 1}
  - emperor done
  - expect:
      emperor: {spice: 7}
  - guild revive: {forces: 3}
  - expect:
      guild: {spice: 3, tanks: 1, reserves: 14}
      emperor: {spice: 7}
