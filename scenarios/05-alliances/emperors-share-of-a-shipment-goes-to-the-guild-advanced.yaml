title: The Guild is paid an ally's share of a shipment when the Emperor is that ally, and when he is the shipper (Advanced)
cites:
  - alliance.fund-shipment-payee: faq-2020 p2
  - alliance.fund-shipment: rulebook p12
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
steps:
  - emperor permit: {spice: 4}
  - atreides permit: {spice: 4}
branches:
  the emperor pays a part:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: arrakeen, ally: 3}
    - expect:
        atreides: {spice: 11}
        emperor: {spice: 7}
        guild: {spice: 10}  # 6 + 1 + 3
  the emperor pays it all:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: polar-sink, ally: 4}
    - expect:
        atreides: {spice: 12}
        emperor: {spice: 6}
        guild: {spice: 10}
  the emperor is helped:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: habbanya-sietch, ally: 3}
    - expect:
        atreides: {spice: 9}
        emperor: {spice: 9}
        guild: {spice: 10}
