title: The worm of the Fremen special Karama can be neither put in the stronghold nor reach into it
cites:
  - mobile-stronghold.shelter: ix-tleilaxu p9
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {ixians: 8, fremen: 11}
  deal:
    hands: {fremen: [karama]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: wind-pass@14}
  - until: {turn: 2, phase: spice-blow}
  - fremen special-karama: {worm: hidden-mobile-stronghold}
    refused: [fremen.special-karama, mobile-stronghold.shelter]
  - fremen special-karama: {worm: wind-pass}
  - expect:
      public: {board.hidden-mobile-stronghold.ixians: {regular: 1, elite: 3}, factions.ixians.tanks: 2}
