title: A No-Field token ships for the price of one force, takes no reserves, and hides its number
cites:
  - richese.no-field.ship: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: richese}
branches:
  to a stronghold:
    - richese ship: {no-field: 5, to: habbanya-sietch}
    - expect:
        richese: {spice: 4, reserves: 20, no-field: {at: habbanya-sietch@17, value: 5}}
        atreides: {factions.richese.no-field: {at: habbanya-sietch@17, value: hidden}, board.habbanya-sietch.richese: 0}
        guild: {spice: 6}
    - richese ship: {forces: 1, to: carthag}
      refused: shipment.one
  to the sand:
    - richese ship: {no-field: 0, to: old-gap@10}
    - expect:
        richese: {spice: 3, no-field: {at: old-gap@10, value: 0}}
        guild: {spice: 7}
  there is no such token:
    - richese ship: {no-field: 4, to: habbanya-sietch}
      refused: richese.no-field.ship
  not into the storm:
    - richese ship: {no-field: 3, to: meridian@1}
      refused: shipment.not-into-storm
  not after a shipment:
    - richese ship: {forces: 1, to: carthag}
    - richese ship: {no-field: 3, to: habbanya-sietch}
      refused: shipment.one
  not by a rival:
    - richese done
    - atreides ship: {no-field: 3, to: habbanya-sietch}
      refused: [richese.no-field.ship, richese.alliance.no-field]
