title: The Harkonnen revive two forces free each turn, with no spice and nothing on the map
cites:
  - harkonnen.start: rulebook p17
  - revival.free: rulebook p9
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 5, to: cielago-north@2}
  - harkonnen move: {forces: 10, from: carthag, to: cielago-north@2}
  - until: {turn: 2, phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 2}
  - expect:
      harkonnen: {spice: 0, tanks: 13}
  - harkonnen revive: {forces: 1}
    refused: revival.paid
  - until: {turn: 3, phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 2}
  - expect:
      harkonnen: {spice: 0, tanks: 11}
