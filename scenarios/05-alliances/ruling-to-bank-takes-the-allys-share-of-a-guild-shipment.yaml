title: Under to-bank the ally's share of the Guild's own shipment goes to the bank, and the ally's own fare still to the Guild
cites:
  - alliance.fund-shipment: faq-2020 p2
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
rulings: {guild-own-shipment-ally-share: to-bank}
steps:
  - atreides ally: guild
  - guild ally: atreides
branches:
  the Guild ships:
    - until: {phase: shipment, faction: guild}
    - atreides permit: {spice: 3}
    - guild ship: {forces: 8, to: tueks-sietch, ally: 3}  # half price is 4
    - expect:
        atreides: {spice: 7}
        guild: {spice: 4}
  the ally ships:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: arrakeen}  # half price is 2
    - expect:
        atreides: {spice: 8}
        guild: {spice: 7}
