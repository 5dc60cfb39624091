title: CHOAM's share is rounded for each battle, and a traitor costs it that battle's alone
cites:
  - choam.forces.income: revised-2.3 p27
  - choam.forces.traitor: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14, choam: 17}
  deal:
    traitors: {emperor: [duncan-idaho]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 3, spice: 3}
branches:
  two odd totals:
    - atreides plan: {leader: thufir-hawat}
    - expect:
        choam: {spice: 11}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica, dial: 3, spice: 3}
    - harkonnen plan: {leader: umman-kudu}
    - expect:
        choam: {spice: 12}
  a traitor in the first:
    - atreides plan: {leader: duncan-idaho, dial: 2, spice: 2}
    - emperor call-traitor
    - expect:
        choam: {spice: 10}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica, dial: 2, spice: 2}
    - harkonnen plan: {leader: umman-kudu, dial: 2, spice: 2}
    - expect:
        choam: {spice: 12}
