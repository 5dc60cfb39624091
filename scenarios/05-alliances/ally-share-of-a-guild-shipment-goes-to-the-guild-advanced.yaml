title: What its ally puts toward the Guild's own shipment goes to the Guild (Advanced)
notes: Rests on the option to-guild of the open question guild-own-shipment-ally-share.
cites:
  - alliance.fund-shipment-payee: faq-2020 p2
from: ../openings/four-factions-meet-in-a-nexus-advanced.yaml
steps:
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: guild}
  - atreides permit: {spice: 3}
  - guild ship: {forces: 8, to: tueks-sietch, ally: 3}  # half price is 4
  - expect:
      atreides: {spice: 9}
      guild: {spice: 8}  # 6 - 1 + 3
