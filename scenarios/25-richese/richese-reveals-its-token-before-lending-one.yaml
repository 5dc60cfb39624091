title: A token on the planet must be revealed before another is used for the ally
cites:
  - richese.alliance.no-field-reveal-first: choam-richese p6
from: ../openings/richese-allies-with-the-atreides.yaml
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - richese permit: {no-field: 5}
  - atreides ship: {no-field: 5, to: arrakeen}
    refused: richese.alliance.no-field-reveal-first
  - richese reveal-no-field
  - atreides ship: {no-field: 5, to: arrakeen}
  - expect:
      public: {board.habbanya-sietch.richese: 3, board.arrakeen.atreides: 15}
