title: A dial disclosed to Prescience may count every Sardaukar double, and no more
cites:
  - atreides.prescience: rulebook p17
  - emperor.sardaukar: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 5}, to: arrakeen}  # 10 - 5 = 5 spice, enough to support all five
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: dial
  - emperor disclose: 10.5
    refused: atreides.prescience
  - emperor disclose: 10
  - emperor plan: {leader: bashar, dial: 10, spice: 5}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      emperor: {battle.winner: emperor, tanks: {elite: 5}, spice: 0}
