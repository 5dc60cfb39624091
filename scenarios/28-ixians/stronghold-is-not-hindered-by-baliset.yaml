title: Baliset bars the Ixians' forces from a territory, and not their stronghold
cites:
  - mobile-stronghold.move.passengers
  - ixians.special-karama
start:
  game: advanced
  factions: {choam: 8, ixians: 11}
  deal:
    hands: {choam: [baliset], ixians: [karama]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: wind-pass@15}
  - until: {phase: shipment, faction: ixians}
  - choam baliset: {against: ixians, in: wind-pass}
  - until: {phase: shipment, faction: ixians}
branches:
  it passes through:
    - ixians special-karama: {route: [wind-pass@15, the-great-flat]}
    - until: {phase: shipment, faction: ixians}
    - expect:
        public: {mobile-stronghold: the-great-flat@15}
  it stops there, and nobody can step out:
    - ixians special-karama: {route: [wind-pass@15]}
    - until: {phase: shipment, faction: ixians}
    - expect:
        public: {mobile-stronghold: wind-pass@15}
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: wind-pass@15}
      refused: choam.worthless.baliset
