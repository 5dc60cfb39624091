title: The special Karama needs a Karama in hand, and does not start from under the storm
cites:
  - ixians.special-karama
  - mobile-stronghold.move.storm
start:
  game: advanced
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {ixians: [kulon]}
    treachery: [karama]
    storm: [2]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: cielago-north@3
branches:
  a Worthless card will not do:
    - until: {phase: shipment, faction: ixians}
    - ixians special-karama: {route: [polar-sink]}
      refused: [karama.special, ixians.special-karama]
  the storm has come over it:
    - until: {prompt: bid, faction: ixians}
    - ixians bid: 1
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians special-karama: {route: [polar-sink]}
      refused: mobile-stronghold.move.storm
