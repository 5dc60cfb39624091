title: The holder of Juice of Sapho faces the Fremen in one battle, and Richese the Atreides in another
cites:
  - battle.aggressor: rulebook p10
from: sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: battle, prompt: fight}
  - expect:
      public: {prompt.name: fight, prompt.factions: [fremen]}
      emperor: {spice: 7}
