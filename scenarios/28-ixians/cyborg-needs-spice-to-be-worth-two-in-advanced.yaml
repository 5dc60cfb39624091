title: In Advanced a Cyborg is worth 2 with 1 spice, and 1 without
cites:
  - ixians.cyborgs.strength: ix-tleilaxu p9
start:
  game: advanced
  factions: {ixians: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: arrakeen}  # 8 spice left
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: duncan-idaho}
branches:
  one unsupported:
    - ixians plan: {leader: cammar-pilru, dial: 1}
    - expect: {ixians: {battle.winner: ixians, tanks: {elite: 1}, spice: 8}}
  two unsupported:
    - ixians plan: {leader: cammar-pilru, dial: 2}
    - expect: {ixians: {tanks: {elite: 2}, spice: 8}}
  one supported:
    - ixians plan: {leader: cammar-pilru, dial: 2, spice: 1}
    - expect: {ixians: {tanks: {elite: 1}, spice: 7}}
  one of each:
    - ixians plan: {leader: cammar-pilru, dial: 3, spice: 1}
    - expect: {ixians: {tanks: {elite: 2}, spice: 7}}
  two supported:
    - ixians plan: {leader: cammar-pilru, dial: 4, spice: 2}
    - expect: {ixians: {tanks: {elite: 2}, spice: 6}}
  one spice does not support both:
    - ixians plan: {leader: cammar-pilru, dial: 4, spice: 1}
      refused: [ixians.cyborgs.strength, battle.advanced.dial]
  none is worth a half:
    - ixians plan: {leader: cammar-pilru, dial: 0.5}
      refused: [ixians.cyborgs.strength, battle.advanced.dial]
