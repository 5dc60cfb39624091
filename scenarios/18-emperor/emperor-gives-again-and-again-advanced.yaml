title: The Emperor may give the ally spice several times in one phase (Advanced)
cites:
  - emperor.ally.gift: faq-2020 p5
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
branches:
  three gifts in a row:
    - emperor give: 1
    - until: {prompt: charity}
    - emperor give: 2
    - until: {prompt: charity}
    - emperor give: 7
    - until: {prompt: charity}
    - expect:
        emperor: {spice: 0}
        atreides: {spice: 22}  # 12 + 1 + 2 + 7
  twice for one card:
    - until: {phase: bidding, faction: atreides}
    - emperor give: 1
    - atreides bid: 13
    - emperor give: 2
    - expect:
        emperor: {spice: 7}
        atreides: {spice: 15}  # 12 + 1 + 2, and the bid is not yet paid
  before and after a shipment:
    - until: {phase: shipment, faction: atreides}
    - emperor give: 1
    - atreides ship: {forces: 4, to: sietch-tabr}
    - emperor give: 2
    - expect:
        emperor: {spice: 7}
        atreides: {spice: 11}  # 12 + 1 - 4 + 2
