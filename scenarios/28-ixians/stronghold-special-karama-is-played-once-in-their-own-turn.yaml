title: The special Karama is played in the Ixians' own turn to ship and move, once a game, and cannot be cancelled
cites:
  - ixians.special-karama
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, ixians: 11, atreides: 14}
  deal:
    hands: {ixians: [karama]}
    treachery: [karama]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
branches:
  not in Revival:
    - until: {phase: revival, faction: ixians}
    - ixians special-karama: {route: [wind-pass@15]}
      refused: ixians.special-karama
  not in an earlier faction's turn:
    - until: {phase: shipment, faction: emperor}
    - ixians special-karama: {route: [wind-pass@15]}
      refused: ixians.special-karama
  not in a later one's:
    - until: {phase: shipment, faction: atreides}
    - ixians special-karama: {route: [wind-pass@15]}
      refused: ixians.special-karama
  not in the Storm phase:
    - until: {turn: 2, prompt: move-stronghold}
    - ixians special-karama: {route: [wind-pass@15]}
      refused: ixians.special-karama
  on top of that turn's usual move:
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [wind-pass@15, the-great-flat, funeral-plain]}
    - until: {phase: shipment, faction: ixians}
    - ixians special-karama: {route: [plastic-basin@14, hagga-basin@13]}
    - expect:
        public: {mobile-stronghold: hagga-basin@13}
  not twice, even on another turn:
    - until: {prompt: bid, faction: ixians}
    - ixians bid: 1
    - until: {phase: shipment, faction: ixians}
    - ixians special-karama: {route: [wind-pass@15]}
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians special-karama: {route: [polar-sink]}
      refused: karama.special
  no Karama stops it:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {phase: shipment, faction: ixians}
    - ixians special-karama: {route: [wind-pass@15]}
    - emperor karama: {cancel: ixian-stronghold}
      refused: karama.immune.victory
  it is nobody else's power:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor special-karama: {route: [wind-pass@15]}
      refused: [ixians.special-karama, karama.special, emperor.special-karama]
