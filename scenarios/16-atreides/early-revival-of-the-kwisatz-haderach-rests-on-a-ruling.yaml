title: Reviving the Kwisatz Haderach while other leaders live rests on an open question
cites:
  - atreides.kwisatz-haderach.revival: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [shield], guild: [lasgun]}
steps:
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep, weapon: lasgun}
  - until: {turn: 3, phase: revival, faction: atreides}
  - atreides revive: {leader: kwisatz-haderach}
    applies: [atreides.kwisatz-haderach.revival, kwisatz-haderach-revival]
  - expect:
      atreides: {kwisatz-haderach: active, dead-leaders: [duncan-idaho], spice: 11}  # 12 - 1 + 2 for Arrakeen - 2
