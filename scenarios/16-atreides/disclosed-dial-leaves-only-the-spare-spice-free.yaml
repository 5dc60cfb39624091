title: A side that has disclosed its dial may bribe away exactly the spice that the dial does not need
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # 10 - 6 = 4 spice
  - atreides prescience: dial
branches:
  one bribe:
    - emperor disclose: 4  # six forces make 3, and 2 spice add 1
    - emperor bribe: {to: harkonnen, spice: 3}
      refused: atreides.prescience
    - emperor bribe: {to: harkonnen, spice: 2}
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
    - expect:
        atreides: {battle.plans.emperor.dial: 4}
  two small bribes:
    - emperor disclose: 4.5  # needs 3 spice
    - emperor bribe: {to: harkonnen, spice: 1}
    - emperor bribe: {to: atreides, spice: 1}
      refused: atreides.prescience
  a dial that needs no spice:
    - emperor disclose: 3
    - emperor bribe: {to: harkonnen, spice: 4}
    - expect:
        emperor: {spice: 0}
        atreides: {prompt.name: plan, battle.plans.emperor.dial: 3}
