title: Fremen elsewhere in the game do not weaken the Sardaukar
cites:
  - emperor.sardaukar: rulebook p19
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, fremen: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 2}, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: piter-de-vries}
  - emperor plan: {leader: bashar, dial: 2, spice: 1}  # 3 against 4
  - expect:
      emperor: {battle.winner: emperor, tanks: {elite: 1}}
