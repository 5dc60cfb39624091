title: The route may pass through a stronghold that two other factions occupy
cites:
  - mobile-stronghold.move.passengers
  - ixians.special-karama
start:
  game: advanced
  factions: {emperor: 8, ixians: 11, atreides: 14}
  rulings: {mobile-stronghold-route: end-only}
  deal:
    hands: {ixians: [karama]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@10
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: ixians}
  - ixians special-karama: {route: [arrakeen, old-gap@10]}
  - expect:
      public: {mobile-stronghold: old-gap@10, board.arrakeen: {emperor: 1, atreides: 10}}
