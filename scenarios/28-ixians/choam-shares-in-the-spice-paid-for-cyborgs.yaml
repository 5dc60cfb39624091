title: CHOAM gets half of the spice that supports Cyborgs, and the Suboids beside them add none
cites:
  - ixians.cyborgs.strength: ix-tleilaxu p9
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {ixians: 8, atreides: 11, choam: 14}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 2, elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - expect: {choam: {spice: 8}}  # 2, and 2 for each faction
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: duncan-idaho}
  - ixians plan: {leader: cammar-pilru, dial: 5, spice: 2}
  - expect: {choam: {spice: 9}, ixians: {spice: 4, tanks: {regular: 2, elite: 2}}}
