title: Forces inside take none of the spice that the stronghold points at while it stays where it is
cites:
  - mobile-stronghold.collect.only-moving: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    spice: [the-great-flat]  # 10
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: the-great-flat
branches:
  not in a whole round of phases:
    - until: {turn: 2, phase: spice-blow}
    - expect:
        ixians: {spice: 10, board.the-great-flat.spice: 10}
  a Suboid that steps out collects for itself alone:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: the-great-flat}
    - until: mentat
    - expect:
        ixians: {spice: 12, board.the-great-flat.spice: 8}
  nor does a rival collect from inside:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-great-flat}
    - emperor move: {forces: 2, from: the-great-flat, to: hidden-mobile-stronghold}
    - until: mentat
    - expect:
        emperor: {spice: 6, board.the-great-flat.spice: 10}
