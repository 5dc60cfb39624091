title: Under to-bank the ally's cross-shipment is paid to the bank, and its shipment from reserves still to the Guild
cites:
  - guild.ally.shipping: rulebook p19
start:
  game: basic
  factions: {atreides: 8, guild: 11, fremen: 14}
  rulings: {ally-cross-shipment-payee: to-bank}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  across the map:
    - atreides ally: guild
    - guild ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, from: arrakeen, to: habbanya-sietch}
    - expect:
        atreides: {spice: 8}  # half of 4
        guild: {spice: 5}
  from off-planet:
    - atreides ally: guild
    - guild ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: habbanya-sietch}
    - expect:
        atreides: {spice: 8}
        guild: {spice: 7}
  Fremen reserves are on the planet:
    - fremen ally: guild
    - guild ally: fremen
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: pasty-mesa@8}
    - expect:
        fremen: {spice: 1}  # half of 4
        guild: {spice: 5}
