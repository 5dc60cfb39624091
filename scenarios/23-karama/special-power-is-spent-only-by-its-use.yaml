title: A special power is spent by its own use alone, not by another faction's or by an ordinary Karama
cites:
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {fremen: [karama]}
    treachery: [karama]
    spice: [red-chasm, sihaya-ridge, old-gap, shai-hulud]  # turn 2 has a Nexus with or without the called worm
branches:
  after another faction's:
    - until: {phase: bidding, faction: guild}
    - guild bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - guild special-karama: {stop: emperor}
    - until: {turn: 2, phase: spice-blow}
    - fremen special-karama: {worm: basin}
    - expect:
        fremen: {hand: []}
  after an ordinary Karama:
    - until: {phase: bidding, faction: fremen}
    - fremen karama: buy
    - until: {turn: 2, phase: spice-blow}
    - fremen special-karama: {worm: basin}
    - expect:
        fremen: {hand: []}
  the Fremen's own, on a later turn:
    - until: {phase: bidding, faction: fremen}
    - fremen bid: 1
    - until: {turn: 2, phase: spice-blow}
    - fremen special-karama: {worm: basin}
    - until: {prompt: nexus}
    - until: {turn: 3, phase: spice-blow}
    - fremen special-karama: {worm: basin}
      refused: karama.special
