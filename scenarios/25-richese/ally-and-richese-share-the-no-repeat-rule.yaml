title: A token just used for the ally cannot be Richese's next, nor the other way round
cites:
  - richese.no-field.no-repeat: revised-2.3 p34
from: ../openings/richese-allies-with-the-atreides.yaml
steps:
  - richese permit: {no-field: 5}
branches:
  the ally first:
    - atreides ship: {no-field: 5, to: arrakeen}
    - atreides done
    - richese ship: {no-field: 5, to: habbanya-sietch}
      refused: richese.no-field.no-repeat
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - expect:
        richese: {no-field.value: 3}
  richese first:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: habbanya-sietch}
    - richese reveal-no-field
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {no-field: 5, to: arrakeen}
      refused: richese.no-field.no-repeat
