title: The Guild's ally carries Sardaukar at the price of other forces
cites:
  - guild.ally.shipping: rulebook p19
start:
  game: advanced
  factions: {guild: 8, emperor: 11}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 2}, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {phase: shipment, faction: emperor}
branches:
  from reserves:
    - emperor ship: {forces: {elite: 3}, to: sietch-tabr}
    - expect:
        emperor: {spice: 5, board.sietch-tabr.emperor: {elite: 3}}
  across the map:
    - emperor ship: {forces: {regular: 1, elite: 2}, from: habbanya-sietch, to: sietch-tabr}
    - expect:
        emperor: {spice: 5, board.sietch-tabr.emperor: {regular: 1, elite: 2}}
