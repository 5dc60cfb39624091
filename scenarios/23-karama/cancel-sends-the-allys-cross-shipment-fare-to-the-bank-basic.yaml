title: A Karama sends the price of a cross-shipment by the Guild's ally to the bank (Basic)
cites:
  - karama.cancel.shipment-payment: faq-2020 p7
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
deal:
  hands: {emperor: [karama]}
steps:
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: atreides}
branches:
  to a stronghold:
    - atreides ship: {forces: 4, from: arrakeen, to: sietch-tabr}
    - emperor karama: {cancel: shipment-payment}
    - expect:
        atreides: {spice: 8, board.sietch-tabr.atreides: 4}  # 10 - 2, still the half price
        guild: {spice: 5}
  to open ground:
    - atreides ship: {forces: 4, from: arrakeen, to: the-great-flat}
    - emperor karama: {cancel: shipment-payment}
    - expect:
        atreides: {spice: 6, board.the-great-flat.atreides: 4}  # 10 - 4, still the half price
        guild: {spice: 5}
