title: Forces take no more than is there, stay put and leave the rest for next turn
cites:
  - collection.remainder: rulebook p11
  - collection.rate: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [red-chasm]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  more than they can carry:
    - emperor ship: {forces: 3, to: red-chasm}  # 10 - 6 = 4 spice
    - until: mentat
    - expect:
        emperor: {spice: 10, bribes: 0, board.red-chasm: {emperor: 3, spice: 2}}
    - until: {turn: 2, phase: mentat}
    - expect:
        emperor: {spice: 12, board.red-chasm: {emperor: 3, spice: 0}}
  less than they can carry:
    - emperor ship: {forces: 5, to: red-chasm}  # 10 - 10 = 0 spice
    - until: mentat
    - expect:
        emperor: {spice: 8, board.red-chasm: {emperor: 5, spice: 0}}
