title: CHOAM's share of support counts nothing for the free strength of the Fremen
cites:
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, choam: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: plastic-basin@14}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: plastic-basin@14}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: plastic-basin, against: fremen}
  - emperor plan: {leader: bashar, dial: 2, spice: 2}
  - fremen plan: {leader: stilgar, dial: 6}
  - expect:
      choam: {spice: 9}
      fremen: {spice: 3}
