title: The Guild cannot return forces to reserves from a stronghold under the storm
cites:
  - guild.ship-to-reserves: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: storm
  - guild dial: 4
  - emperor dial: 0  # 1 + 4 = 5
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, from: tueks-sietch, to: reserves}
    refused: guild.ship-to-reserves
