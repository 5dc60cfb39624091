title: What the Guild puts toward its ally's shipment goes to the bank, and the ally's part to the Guild (Basic)
cites:
  - alliance.fund-shipment-payee: faq-2020 p2
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: atreides}
  - guild permit: {spice: 3}
  - atreides ship: {forces: 8, to: arrakeen, ally: 3}  # half price is 4
  - expect:
      atreides: {spice: 9}
      guild: {spice: 3}  # 5 - 3 + 1
