title: Under spice-forfeited the ally's part of a stopped fare is paid too
cites:
  - guild.special-karama: rulebook p14
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
rulings: {guild-stop-settlement: spice-forfeited}
deal:
  hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - harkonnen permit: {spice: 6}
  - atreides ship: {forces: 8, to: polar-sink, ally: 6}
  - guild special-karama: {stop: atreides}
  - expect:
      atreides: {spice: 2, reserves: 10}
      harkonnen: {spice: 6}
      guild: {spice: 22}
