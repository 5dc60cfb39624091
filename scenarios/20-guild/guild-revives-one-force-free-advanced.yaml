title: The Guild's first revived force is free and the second is not (Advanced)
cites:
  - guild.start: rulebook p19
  - revival.free: rulebook p9
start:
  game: advanced
  factions: {guild: 8, emperor: 11}
  deal:
    spice: [red-chasm, sihaya-ridge, old-gap, hagga-basin]
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: meridian@2}  # 5 - 2; the next storm kills them
  - until: {turn: 2, phase: revival, faction: guild}
  - guild revive: {forces: 1}
  - expect:
      guild: {spice: 4, tanks: 1}  # with 1 from Tuek's Sietch
  - guild revive: {forces: 1}
  - expect:
      guild: {spice: 2, tanks: 0}
