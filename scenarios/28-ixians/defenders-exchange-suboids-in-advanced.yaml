title: In Advanced, and as defenders, the Ixians exchange Suboids for Cyborgs whether those were supported or not
cites:
  - ixians.suboids.replace-cyborgs
start:
  game: advanced
  factions: {atreides: 8, ixians: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 4, elite: 2}, to: arrakeen}  # 4 spice left
  - until: {prompt: fight}
  - atreides fight: {in: arrakeen, against: ixians}
  - atreides plan: {leader: duncan-idaho}
branches:
  supported:
    - ixians plan: {leader: ctair-pilru, dial: 4, spice: 2}
    - ixians replace-cyborgs: 2
    - expect: {ixians: {board.arrakeen.ixians: {regular: 2, elite: 2}, tanks: 2, spice: 2}}
  unsupported, and lost by choice:
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - ixians take-losses: {arrakeen: {elite: 2}}
    - ixians replace-cyborgs: 2
    - expect: {ixians: {board.arrakeen.ixians: {regular: 2, elite: 2}, tanks: 2, spice: 4}}
