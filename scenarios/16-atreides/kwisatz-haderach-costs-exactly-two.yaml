title: Reviving the Kwisatz Haderach takes exactly two spice and no force revival
cites:
  - atreides.kwisatz-haderach.revival: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [shield], guild: [lasgun]}
steps:
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep, weapon: lasgun}
  - until: {turn: 3, phase: revival, faction: atreides}
  - expect:
      atreides: {spice: 13, kwisatz-haderach: dead}
branches:
  with one spice:
    - atreides bribe: {to: harkonnen, spice: 12}
    - atreides revive: {leader: kwisatz-haderach}
      refused: [atreides.kwisatz-haderach.revival, revival.leader-cost]
  with two spice:
    - atreides bribe: {to: harkonnen, spice: 11}
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {spice: 0, kwisatz-haderach: active}
  beside three forces:
    - atreides revive: {forces: 3}
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {spice: 9, tanks: 5, kwisatz-haderach: active}
  a turn later:
    - until: {turn: 4, phase: revival, faction: atreides}
    - expect:
        atreides: {kwisatz-haderach: dead}
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {spice: 13, kwisatz-haderach: active}
