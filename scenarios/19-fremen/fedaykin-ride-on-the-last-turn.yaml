title: On the last turn the Fremen call a worm and ride it with their Fedaykin, and then still land reserves
cites:
  - fremen.worm-ride: rulebook p16
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, guild: 11, emperor: 14}
  turns: 2
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, sihaya-ridge, old-gap, shai-hulud]  # turn 2 has a Nexus with or without the called worm
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 1, elite: 2}, to: the-great-flat}
  - until: {turn: 2, phase: spice-blow}
  - fremen special-karama: {worm: the-great-flat}
  - until: {prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: {regular: 1, elite: 2}, from: the-great-flat, to: habbanya-sietch}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: polar-sink}
  - expect:
      public: {board.habbanya-sietch.fremen: {regular: 1, elite: 2}, board.polar-sink.fremen: 2}
