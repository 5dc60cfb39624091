title: The Guild ships from and to the clear sectors of territories that the storm partly covers
cites:
  - guild.cross-ship: rulebook p19
  - guild.ship-to-reserves: rulebook p19
start:
  game: basic
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: cielago-east@4}
  - until: {turn: 2, phase: shipment, faction: guild}
branches:
  across:
    - guild ship: {forces: 1, from: cielago-east, to: cielago-north@2}
    - expect:
        guild: {storm: 3, board.cielago-north.guild: 1}
  home:
    - guild ship: {forces: 1, from: cielago-east, to: reserves}
    - expect:
        guild: {storm: 3, reserves: 15}
