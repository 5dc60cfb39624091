title: An ally's offer does not pay for support in battle
cites:
  - alliance.no-other-funding: faq-2020 p2
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - harkonnen permit: {spice: 5}
  - atreides ship: {forces: 3, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2, ally: 1}
    refused: alliance.no-other-funding
  - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
  - guild plan: {leader: guild-rep}
  - expect:
      atreides: {spice: 7}
      harkonnen: {spice: 12}  # 12 - 3 - 2
