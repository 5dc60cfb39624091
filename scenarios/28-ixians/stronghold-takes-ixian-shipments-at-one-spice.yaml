title: The Ixians ship into their stronghold at 1 spice a force, whoever holds it
cites:
  - mobile-stronghold.ship: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11, guild: 14}
  deal:
    hands: {ixians: [karama]}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: ixians}
branches:
  the Guild is paid:
    - ixians ship: {forces: {regular: 2, elite: 2}, to: hidden-mobile-stronghold}
    - expect:
        ixians: {spice: 6, board.hidden-mobile-stronghold.ixians: {regular: 5, elite: 5}}
        guild: {spice: 9}
  the sector outside costs 2:
    - ixians ship: {forces: 2, to: wind-pass@15}
    - expect:
        ixians: {spice: 6, board.wind-pass.ixians: 2}
  a Karama halves the price:
    - ixians karama: {ship: ixians}
    - ixians ship: {forces: 5, to: hidden-mobile-stronghold}
    - expect:
        ixians: {spice: 7}
        guild: {spice: 5}
  the Emperor alone holds it:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: wind-pass@15}
    - emperor move: {forces: 1, from: wind-pass@15, to: hidden-mobile-stronghold}
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians ship: {forces: 3, to: hidden-mobile-stronghold}
    - expect:
        ixians: {spice: 7, board.hidden-mobile-stronghold: {emperor: 1, ixians: 3}}
  holding it gives the Emperor no such right:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: wind-pass@15}
    - emperor move: {forces: 1, from: wind-pass@15, to: hidden-mobile-stronghold}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
