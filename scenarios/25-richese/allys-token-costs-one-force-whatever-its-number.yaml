title: An ally's No-Field shipment costs 1 into a stronghold and 2 elsewhere, whichever the token and whoever pays, and Richese still ships
cites:
  - richese.alliance.no-field-price
  - richese.alliance.no-field: choam-richese p6
from: ../openings/richese-allies-with-the-atreides.yaml
branches:
  0 to carthag, 0 from richese:
    - richese permit: {no-field: 0, spice: 2}
    - atreides ship: {no-field: 0, to: carthag, ally: 0}
    - expect:
        atreides: {spice: 9, reserves: 10}
        richese: {spice: 5, reserves: 20}
        guild: {spice: 6}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
  0 to polar-sink, 0 from richese:
    - richese permit: {no-field: 0, spice: 2}
    - atreides ship: {no-field: 0, to: polar-sink, ally: 0}
    - expect:
        atreides: {spice: 8, reserves: 10}
        richese: {spice: 5, reserves: 20}
        guild: {spice: 7}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
  3 to funeral-plain, 2 from richese:
    - richese permit: {no-field: 3, spice: 2}
    - atreides ship: {no-field: 3, to: funeral-plain, ally: 2}
    - expect:
        atreides: {spice: 10, reserves: 7}
        richese: {spice: 3, reserves: 20}
        guild: {spice: 7}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
  5 to funeral-plain, 1 from richese:
    - richese permit: {no-field: 5, spice: 2}
    - atreides ship: {no-field: 5, to: funeral-plain, ally: 1}
    - expect:
        atreides: {spice: 9, reserves: 5}
        richese: {spice: 4, reserves: 20}
        guild: {spice: 7}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
  5 to tueks-sietch, 1 from richese:
    - richese permit: {no-field: 5, spice: 2}
    - atreides ship: {no-field: 5, to: tueks-sietch, ally: 1}
    - expect:
        atreides: {spice: 10, reserves: 5}
        richese: {spice: 4, reserves: 20}
        guild: {spice: 6}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
