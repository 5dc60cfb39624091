title: The winner may lose any set of forces that matches both its dial and its spice
cites:
  - battle.advanced.winner-losses: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 5, elite: 1}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: hasimir-fenring, dial: 3, spice: 1}
  - guild plan: {leader: guild-rep}
branches:
  five ordinary forces:
    - emperor take-losses: {tueks-sietch: 5}  # 1 + 4 halves
    - expect:
        emperor: {tanks: 5, board.tueks-sietch.emperor: {elite: 1}, spice: 3}
  the supported Sardaukar and two others:
    - emperor take-losses: {tueks-sietch: {regular: 2, elite: 1}}  # 2 + 2 halves
    - expect:
        emperor: {tanks: {regular: 2, elite: 1}, board.tueks-sietch.emperor: 3, spice: 3}
  the unsupported Sardaukar and three others:
    - emperor take-losses: {tueks-sietch: {regular: 3, elite: 1}}  # 1 + 1 + 2 halves
    - expect:
        emperor: {tanks: {regular: 3, elite: 1}, board.tueks-sietch.emperor: 2}
  sets that do not match:
    - emperor take-losses: {tueks-sietch: 3}
      refused: battle.advanced.winner-losses
    - emperor take-losses: {tueks-sietch: {regular: 1, elite: 1}}
      refused: battle.advanced.winner-losses
    - emperor take-losses: {tueks-sietch: {regular: 4, elite: 1}}
      refused: battle.advanced.winner-losses
