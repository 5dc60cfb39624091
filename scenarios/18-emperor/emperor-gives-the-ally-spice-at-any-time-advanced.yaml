title: The Emperor may give the ally any of his spice, in any phase, and it can be spent at once (Advanced)
cites:
  - emperor.ally.gift: faq-2020 p5
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
steps:
  - emperor give: 11
    refused: emperor.ally.gift
branches:
  everything:
    - emperor give: 10
    - skip: cancel-emperor-gift
    - expect:
        emperor: {spice: 0}
        atreides: {spice: 22, bribes: 0}
  for a shipment:
    - until: {phase: shipment, faction: atreides}
    - emperor give: 4
    - atreides ship: {forces: 7, to: polar-sink}
    - expect:
        atreides: {spice: 2}
        emperor: {spice: 6}
  twice, once in the Mentat Pause:
    - emperor give: 1
    - until: mentat
    - emperor give: 2
    - until: {turn: 3, phase: storm}
    - expect:
        emperor: {spice: 7}
        atreides: {spice: 17}
