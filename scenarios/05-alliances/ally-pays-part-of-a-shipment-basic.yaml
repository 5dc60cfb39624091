title: An ally may pay any part of a shipment, and its share goes to the Guild (Basic)
cites:
  - alliance.fund-shipment: faq-2020 p2
  - alliance.fund-shipment-payee: faq-2020 p2
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: arrakeen, ally: 1}  # nothing is offered yet
    refused: alliance.fund-shipment
  - harkonnen permit: {spice: 4}
  - atreides ship: {forces: 6, to: arrakeen, ally: 5}
    refused: alliance.fund-shipment
  - atreides ship: {forces: 3, to: arrakeen, ally: 4}
    refused: alliance.fund-shipment
branches:
  part:
    - atreides ship: {forces: 6, to: arrakeen, ally: 2}
    - expect:
        atreides: {spice: 6, reserves: 4}
        harkonnen: {spice: 8, reserves: 10}
        guild: {spice: 11}
  all:
    - atreides ship: {forces: 4, to: arrakeen, ally: 4}
    - expect:
        atreides: {spice: 10}
        harkonnen: {spice: 6}
        guild: {spice: 9}
  the offer covers the shortfall:
    - atreides ship: {forces: 8, to: polar-sink}
      refused: [shipment.cost, shipment.payee, alliance.fund-shipment]
    - atreides ship: {forces: 7, to: polar-sink}
    - expect:
        atreides: {spice: 0}
        harkonnen: {spice: 6}
        guild: {spice: 19}
