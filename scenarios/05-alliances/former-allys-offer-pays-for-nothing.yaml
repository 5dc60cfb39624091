title: A former ally's offer pays for nothing
cites:
  - alliance.break: rulebook p12
  - bidding.bid-limit: rulebook p8
  - shipment.cost: rulebook p9
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
deal:
  spice: [red-chasm, shai-hulud]
  hands: {atreides: [kulon]}
steps:
  - harkonnen permit: {spice: 5}
  - until: {turn: 3, prompt: nexus}
  - atreides break-alliance
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 11
    refused: bidding.bid-limit
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 6, to: polar-sink}
    refused: [shipment.cost, shipment.payee]
