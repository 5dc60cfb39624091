title: The Emperor can ship five Sardaukar, at the price of ordinary forces, and has no sixth
cites:
  - emperor.sardaukar: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 6}, to: arrakeen}
    refused: [shipment.one, components.forces, emperor.sardaukar]
  - emperor ship: {forces: {elite: 5}, to: arrakeen}
  - expect:
      emperor: {reserves: 15, spice: 5}
