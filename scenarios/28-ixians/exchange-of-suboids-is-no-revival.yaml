title: The exchange costs nothing, earns the Tleilaxu nothing, and leaves the next free revival and limit whole
cites:
  - ixians.suboids.replace-limits
start:
  game: basic
  factions: {ixians: 8, atreides: 11, tleilaxu: 14}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 3, elite: 3}, to: arrakeen}  # 4 spice left
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: ctair-pilru, dial: 6}
  - atreides plan: {leader: duncan-idaho}
  - ixians replace-cyborgs: 3
  - expect:
      ixians: {board.arrakeen.ixians: {elite: 3}, tanks: 3, spice: 4}
      tleilaxu: {spice: 5}
  - until: {turn: 2, phase: revival}
  - ixians revive: 3
  - expect: {ixians: {tanks: 0, spice: 0}}
