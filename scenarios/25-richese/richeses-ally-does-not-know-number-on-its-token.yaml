title: Richese's ally does not know the number on its token
cites:
  - richese.no-field.ship: revised-2.3 p34
from: ../openings/richese-allies-with-the-atreides.yaml
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: habbanya-sietch}
  - expect:
      atreides: {factions.richese.no-field.value: hidden}
      richese: {no-field.value: 5, spice: 4}
