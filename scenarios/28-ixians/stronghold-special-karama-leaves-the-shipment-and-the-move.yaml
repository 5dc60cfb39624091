title: The special Karama may come before, between or after the Ixians' shipment and move, and uses up neither
cites:
  - ixians.special-karama
  - mobile-stronghold.move.passengers
start:
  game: advanced
  factions: {emperor: 8, ixians: 11}
  deal:
    hands: {ixians: [karama]}
    spice: [the-great-flat, red-chasm]  # 10
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
branches:
  before both:
    - until: {phase: shipment, faction: ixians}
    - ixians special-karama: {route: [hagga-basin@13, plastic-basin@14]}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.ixians: {elite: 1}, board.hidden-mobile-stronghold.ixians: {regular: 4, elite: 2}}
  between them:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - ixians special-karama: {route: [wind-pass@15]}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
      refused: shipment.one
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: wind-pass@15}
    - expect:
        public: {board.wind-pass.ixians: 1}
  after both, collecting for those still inside:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - ixians move: {forces: {regular: 3, elite: 2}, from: hidden-mobile-stronghold, to: polar-sink}
    - ixians special-karama: {route: [wind-pass@15, the-great-flat]}
    - expect:
        ixians: {spice: 13, board.the-great-flat.spice: 6}  # 10 - 1 + 4
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: the-great-flat}
      refused: movement.one-group
  a rival inside is carried off, and adds nothing to the haul:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: polar-sink}
    - emperor move: {forces: 2, from: polar-sink, to: hidden-mobile-stronghold}
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {regular: 3, elite: 2}, from: hidden-mobile-stronghold, to: polar-sink}
    - ixians special-karama: {route: [wind-pass@15, the-great-flat]}
    - expect:
        ixians: {spice: 12, board.hidden-mobile-stronghold.emperor: 2, board.polar-sink.emperor: 1}
        emperor: {spice: 4}
    - until: battle
    - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
    - expect:
        public: {battle.in: hidden-mobile-stronghold}
