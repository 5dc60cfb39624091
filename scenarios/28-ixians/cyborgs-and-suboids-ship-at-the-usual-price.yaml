title: A Cyborg and a Suboid each ship as one force
cites:
  - ixians.forces.one-token
  - shipment.cost: rulebook p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: ixians}
branches:
  Cyborgs into a stronghold:
    - ixians ship: {forces: {elite: 3}, to: carthag}
    - expect: {ixians: {spice: 7}, guild: {spice: 8}}
  Suboids into a stronghold:
    - ixians ship: {forces: 4, to: carthag}
    - expect: {ixians: {spice: 6}, guild: {spice: 9}}
  five of both kinds elsewhere, for all their spice:
    - ixians ship: {forces: {regular: 1, elite: 4}, to: pasty-mesa@6}
    - expect: {ixians: {spice: 0}, guild: {spice: 15}}
  not six Suboids there:
    - ixians ship: {forces: 6, to: pasty-mesa@6}
      refused: [shipment.cost, shipment.payee]
