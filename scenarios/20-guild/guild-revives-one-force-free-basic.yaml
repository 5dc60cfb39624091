title: The Guild's first revived force is free and the second is not (Basic)
cites:
  - guild.start: rulebook p19
  - revival.free: rulebook p9
start:
  game: basic
  factions: {guild: 8, emperor: 11}
  deal:
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: meridian@2}  # 5 - 2; the next storm kills them
  - until: {turn: 2, phase: revival, faction: guild}
  - guild revive: {forces: 1}
  - expect:
      guild: {spice: 3, tanks: 1}
  - guild revive: {forces: 1}
  - expect:
      guild: {spice: 1, tanks: 0}
