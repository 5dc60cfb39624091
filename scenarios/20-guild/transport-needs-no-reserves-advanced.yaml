title: The Guild ships all its reserves at half price, and cross-ships with none left (Advanced)
cites:
  - guild.half-price: rulebook p19
  - guild.cross-ship: rulebook p19
  - guild.ship-to-reserves: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, guild: 11, bene-gesserit: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 10, to: carthag}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 15, to: habbanya-sietch}
  # 5 + 10 - 8.
  - expect:
      guild: {spice: 7, reserves: 0}
  - until: {turn: 2, phase: shipment, faction: guild}
branches:
  across:
    - guild ship: {forces: 13, from: habbanya-sietch, to: sietch-tabr}
    - expect:
        guild: {spice: 1, board.sietch-tabr.guild: 13}
  home:
    - guild ship: {forces: 13, from: habbanya-sietch, to: reserves}
    - expect:
        guild: {spice: 1, reserves: 13}
