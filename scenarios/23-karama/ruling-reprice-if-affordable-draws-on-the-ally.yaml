title: Under reprice-if-affordable a part named for the ally stays as it was, and otherwise the ally's offer covers the shortfall
cites:
  - karama.cancel.half-price: faq-2020 p7
  - alliance.fund-shipment: rulebook p12
from: ../openings/four-factions-meet-in-a-nexus-advanced.yaml
rulings: {cancelled-shipment-unaffordable: reprice-if-affordable}
deal:
  hands: {emperor: [karama]}
steps:
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: atreides}
  - guild permit: {spice: 6}
branches:
  no part is named:
    - atreides ship: {forces: 8, to: polar-sink}  # 16 in full
    - emperor karama: {cancel: half-price}
    - expect:
        atreides: {spice: 0, board.polar-sink.atreides: 8}
        guild: {spice: 14}  # 6 - 4 + 12
  the named part is enough:
    - atreides ship: {forces: 8, to: polar-sink, ally: 5}
    - emperor karama: {cancel: half-price}
    - expect:
        atreides: {spice: 1, board.polar-sink.atreides: 8}
        guild: {spice: 12}
  the named part is too small:
    - atreides ship: {forces: 8, to: polar-sink, ally: 3}
    - emperor karama: {cancel: half-price}
    - expect:
        atreides: {spice: 12, board.polar-sink.atreides: 0}
        guild: {spice: 6}
  a part of 0 is named:
    - atreides ship: {forces: 8, to: polar-sink, ally: 0}
    - emperor karama: {cancel: half-price}
    - expect:
        atreides: {spice: 12, board.polar-sink.atreides: 0}
