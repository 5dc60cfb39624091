title: The Guild may cross-ship or send home forces from beside a rival, may land beside another, and still moves
cites:
  - guild.cross-ship: rulebook p19
  - guild.ship-to-reserves: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  turns: 1
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - until: {phase: shipment, faction: guild}
branches:
  to a rival's city, and on by air:
    - guild ship: {forces: 5, from: tueks-sietch, to: arrakeen}
    - guild move: {forces: 2, from: arrakeen, to: carthag}
    - expect:
        guild: {spice: 3, board.arrakeen.guild: 3, board.carthag.guild: 2}  # 5 + 1 - 3
  one force home, and the others move:
    - guild ship: {forces: 1, from: tueks-sietch, to: reserves}
    - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}
    - expect:
        guild: {spice: 5, reserves: 16, board.pasty-mesa.guild: 4}
