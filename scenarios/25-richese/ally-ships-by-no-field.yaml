title: With Richese's consent its ally ships a token's number of forces for the price of one, and Richese keeps its own shipment
cites:
  - richese.alliance.no-field: revised-2.3 p34
  - richese.alliance.no-field-price
from: ../openings/richese-allies-with-the-atreides.yaml
steps:
  - atreides ship: {no-field: 5, to: carthag}
    refused: richese.alliance.no-field
  - richese permit: {no-field: 5}
branches:
  to a stronghold:
    - atreides ship: {no-field: 5, to: carthag}
    - expect:
        public: {board.carthag.atreides: 5, factions.richese: {no-field: none, last-no-field: 5, reserves: 20}}
        atreides: {spice: 9, reserves: 5}
        guild: {spice: 6}
        richese: {spice: 5}
    - atreides ship: {forces: 1, to: arrakeen}
      refused: shipment.one
    - atreides done
    - richese ship: {forces: 1, to: habbanya-sietch}
    - expect:
        public: {board.habbanya-sietch.richese: 1}
  to the sand:
    - atreides ship: {no-field: 5, to: old-gap@10}
    - expect:
        atreides: {spice: 8, board.old-gap.atreides: 5}
        guild: {spice: 7}
  paid by richese:
    - richese permit: {spice: 2}
    - atreides ship: {no-field: 5, to: old-gap@10, ally: 2}
    - expect:
        atreides: {spice: 10}
        richese: {spice: 3}
        guild: {spice: 7}
  not another token:
    - atreides ship: {no-field: 3, to: carthag}
      refused: richese.alliance.no-field
