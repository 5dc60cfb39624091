title: Under lapses a declared shipment is withdrawn with nothing paid if the ally takes back its part of the fare
cites:
  - game.declared-action
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
rulings: {breaking-a-commitment: lapses}
steps:
  - until: {phase: shipment, faction: atreides}
  - harkonnen permit: {spice: 6}
  - atreides ship: {forces: 8, to: polar-sink, ally: 6}
  - until: {prompt: stop-shipment}
branches:
  the ally spends it:
    - harkonnen bribe: {to: emperor, spice: 7}
    - until: {prompt: shipment}
    - expect:
        atreides: {spice: 12, reserves: 10}
        harkonnen: {spice: 5}
        guild: {spice: 6}
  the ally withdraws the offer:
    - harkonnen permit: {spice: 0}
    - until: {prompt: shipment}
    - expect:
        atreides: {spice: 12, reserves: 10}
        harkonnen: {spice: 12}
        guild: {spice: 6}
