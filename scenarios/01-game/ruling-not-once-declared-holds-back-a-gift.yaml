title: Under not-once-declared the Emperor's gift waits for a declared shipment, while the Guild's special Karama has its window
cites:
  - game.any-time
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
rulings: {any-time-after-a-declaration: not-once-declared}
deal:
  hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: sietch-tabr}
  - until: {prompt: stop-shipment}
  - emperor give: 1
    refused: game.any-time
  - guild special-karama: {stop: atreides}
  - emperor give: 1
  - expect:
      atreides: {spice: 13, board.sietch-tabr.atreides: 0}
