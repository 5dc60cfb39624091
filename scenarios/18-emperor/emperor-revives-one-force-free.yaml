title: The Emperor revives one force free each turn
cites:
  - emperor.start: rulebook p19
  - revival.free: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: cielago-north@2}
  - until: {turn: 2, phase: revival, faction: emperor}
  - emperor revive: {forces: 1}
  - expect:
      emperor: {spice: 2, tanks: 3}
  - emperor revive: {forces: 1}
  - expect:
      emperor: {spice: 0, tanks: 2}
  - until: {turn: 3, phase: revival, faction: emperor}
  - emperor revive: {forces: 1}
  - expect:
      emperor: {spice: 0, tanks: 1}
