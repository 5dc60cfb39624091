title: An ally with fewer reserves than the token's number ships them all
cites:
  - richese.alliance.no-field: revised-2.3 p34
from: ../openings/richese-allies-with-the-atreides.yaml
steps:
  - atreides ship: {forces: 8, to: arrakeen}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - richese permit: {no-field: 5}
  - atreides ship: {no-field: 5, to: carthag}
  - expect:
      atreides: {reserves: 0, spice: 1, board.carthag.atreides: 2}  # 10 - 8 - 1
