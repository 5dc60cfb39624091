title: A Sardaukar is worth 2 with spice and 1 without, in the dial and in the losses
cites:
  - emperor.sardaukar: rulebook p19
  - battle.advanced.dial: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 2}, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: umman-kudu}
  - emperor plan: {leader: bashar, dial: 5.5, spice: 3}
    refused: battle.advanced.dial
  - emperor plan: {leader: bashar, dial: 3}
    refused: battle.advanced.dial
branches:
  all supported:
    - emperor plan: {leader: bashar, dial: 5, spice: 3}
    - expect:
        emperor: {tanks: {regular: 1, elite: 2}, spice: 4, battle.winner: emperor}
  none supported:
    - emperor plan: {leader: bashar, dial: 2.5}
    - expect:
        emperor: {tanks: {regular: 1, elite: 2}, spice: 7}
  one supported Sardaukar covers a dial of 2:
    - emperor plan: {leader: bashar, dial: 2, spice: 1}
    - emperor take-losses: {carthag: {elite: 1}}
    - expect:
        emperor: {tanks: {elite: 1}, board.carthag.emperor: {regular: 1, elite: 1}, spice: 6}
