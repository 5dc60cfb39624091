title: The Fremen and the Guild also ship once, move once and do not ship after moving
cites:
  - shipment.one: rulebook p9
  - shipment.turn-order: rulebook p9
  - movement.one-group: rulebook p9
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11}
branches:
  the Fremen ship:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: the-great-flat}
    - fremen ship: {forces: 1, to: the-great-flat}
      refused: shipment.one
  the Fremen move:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - fremen ship: {forces: 1, to: the-great-flat}
      refused: shipment.turn-order
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
      refused: movement.one-group
  the Guild ships:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: habbanya-sietch}
    - guild ship: {forces: 2, to: habbanya-sietch}
      refused: shipment.one
    - guild ship: {forces: 2, from: tueks-sietch, to: carthag}
      refused: shipment.one
  the Guild moves:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
    - guild ship: {forces: 2, to: habbanya-sietch}
      refused: shipment.turn-order
    - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
      refused: movement.one-group
