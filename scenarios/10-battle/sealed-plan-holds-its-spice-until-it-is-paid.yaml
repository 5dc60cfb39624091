title: The support spice of a plan cannot be bribed away, before the reveal or after it, and the rest can
cites:
  - battle.advanced.spice-in-plan: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}  # 10 - 4 = 6 spice
  - emperor plan: {leader: bashar, dial: 4, spice: 4}
branches:
  before the reveal:
    - emperor bribe: {to: atreides, spice: 1}
    - emperor bribe: {to: atreides, spice: 2}
      refused: battle.advanced.spice-in-plan
    - emperor bribe: {to: atreides, spice: 1}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        emperor: {spice: 0, battle.winner: emperor}
  after the reveal:
    - harkonnen plan: {leader: umman-kudu}
    - until: {prompt: call-traitor}
    - emperor bribe: {to: atreides, spice: 3}
      refused: battle.advanced.spice-in-plan
