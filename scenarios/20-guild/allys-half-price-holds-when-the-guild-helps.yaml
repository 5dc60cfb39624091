title: The ally ships at half price when the Guild pays a part, when the Guild has no forces on the map, and after the Guild's own turn
cites:
  - guild.ally.shipping: rulebook p19
start:
  game: basic
  factions: {guild: 8, atreides: 11, emperor: 14}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}  # 5 - 3 = 2 spice
  - until: {turn: 2, prompt: nexus}
  - guild ally: atreides
  - atreides ally: guild
  - guild permit: {spice: 2}
  - until: {phase: shipment, faction: atreides}
branches:
  from reserves:
    - atreides ship: {forces: 6, to: carthag, ally: 1}
    - expect:
        atreides: {spice: 8}
  across the map:
    - atreides ship: {forces: 4, from: arrakeen, to: polar-sink, ally: 1}
    - expect:
        atreides: {spice: 7, board.polar-sink.atreides: 4}
