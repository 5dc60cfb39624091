title: A revival that waits on the Fremen's favour holds its forces from a Ghola, and holds no spice
cites:
  - game.declared-action
start:
  game: basic
  factions: {emperor: 8, fremen: 11, harkonnen: 14}
  deal:
    hands: {emperor: [tleilaxu-ghola]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}  # 10 - 3 = 7 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 3}
  - until: {prompt: cancel-fremen-ally-help}
branches:
  own Ghola:
    - emperor tleilaxu-ghola: {forces: 1}
      refused: game.declared-action
  the spice is free:
    - emperor give: 7
    - emperor done
    - expect:
        emperor: {tanks: 0, spice: 0}
