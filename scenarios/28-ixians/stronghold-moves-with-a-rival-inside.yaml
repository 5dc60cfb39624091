title: The special Karama moves the stronghold with rival fighters inside, and it moves again in the next Storm phase
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
  - mobile-stronghold.move.passengers
  - ixians.special-karama
start:
  game: advanced
  factions: {emperor: 8, ixians: 11}
  deal:
    hands: {ixians: [karama]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
  - emperor move: {forces: 2, from: polar-sink, to: hidden-mobile-stronghold}
  - until: {phase: shipment, faction: ixians}
  - ixians special-karama: {route: [wind-pass@15]}
  - expect:
      public: {mobile-stronghold: wind-pass@15, board.hidden-mobile-stronghold.emperor: 2}
  - until: {prompt: fight}
  - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
  - emperor plan: {leader: bashar}
  - ixians plan: {leader: ctair-pilru}
  - until: {turn: 2, prompt: move-stronghold}
  - ixians move-stronghold: {route: [the-great-flat]}
  - expect:
      public: {mobile-stronghold: the-great-flat}
