title: The Fremen's help with revival covers a Sardaukar, and reaches nobody but their ally
cites:
  - fremen.ally.revival: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 2, elite: 1}, to: meridian@2}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 3, to: cielago-south@2}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: {regular: 2, elite: 1}}
  - expect:
      emperor: {spice: 4, tanks: 0}
  - until: {phase: revival, faction: guild}
  - guild revive: {forces: 3}
  # 5 + 6 - 3 + 1, less 4 for two paid forces.
  - expect:
      guild: {spice: 5}
