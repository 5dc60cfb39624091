title: An ally cannot pay more toward a shipment than it has, nor with a bribe that waits for it (Advanced)
cites:
  - alliance.fund-shipment: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - harkonnen permit: {spice: 5}
  - harkonnen bribe: {to: guild, spice: 10}
  - emperor bribe: {to: harkonnen, spice: 5}
  - atreides ship: {forces: 4, to: arrakeen, ally: 3}
    refused: alliance.fund-shipment
  - atreides ship: {forces: 4, to: arrakeen, ally: 2}
  - expect:
      harkonnen: {spice: 0, bribes: 5}
      atreides: {spice: 10}
