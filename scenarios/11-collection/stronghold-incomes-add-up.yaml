title: One force in each is enough, the incomes add up and an abandoned city pays nothing
cites:
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  all three:
    - atreides ship: {forces: 1, to: tueks-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: mentat
    - expect:
        atreides: {spice: 14}  # 10 - 1 + 2 + 2 + 1
        emperor: {spice: 10}
  none:
    - atreides move: {forces: 10, from: arrakeen, to: imperial-basin@10}
    - until: mentat
    - expect:
        atreides: {spice: 10}
