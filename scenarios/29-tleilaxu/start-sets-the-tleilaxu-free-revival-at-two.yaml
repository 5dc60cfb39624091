title: The Tleilaxu revive two forces free, and pay for a third
cites:
  - tleilaxu.setup
  - revival.free: rulebook p9
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: blin}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: revival, faction: tleilaxu}  # they have 5 - 3 = 2 spice
branches:
  two:
    - tleilaxu revive: {forces: 2}
    - expect:
        tleilaxu: {spice: 3, tanks: 1}  # 2, and 1 for taking a free revival
  three:
    - tleilaxu revive: {forces: 3}
    - expect:
        tleilaxu: {spice: 2, tanks: 0}  # the same, less 1 for the third
