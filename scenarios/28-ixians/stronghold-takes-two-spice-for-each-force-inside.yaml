title: Each Ixian force inside takes 2 spice, Cyborg or Suboid, with a city or without, and those outside take none
cites:
  - mobile-stronghold.collect: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    spice: [the-great-flat]  # 10
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: ixians}
branches:
  one Suboid:
    - ixians move: {forces: {regular: 2, elite: 3}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [the-great-flat]}
    - expect:
        ixians: {spice: 12, board.the-great-flat.spice: 8}
  one Cyborg:
    - ixians move: {forces: {regular: 3, elite: 2}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [the-great-flat]}
    - expect:
        ixians: {spice: 12, board.the-great-flat.spice: 8}
  two of each:
    - ixians move: {forces: {regular: 1, elite: 1}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [the-great-flat]}
    - expect:
        ixians: {spice: 18, board.the-great-flat.spice: 2}
  two Suboids, with Carthag held:
    - ixians ship: {forces: 1, to: carthag}
    - ixians move: {forces: {regular: 1, elite: 3}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [the-great-flat]}
    - expect:
        public: {board.the-great-flat.spice: 6}
  a rival on the spice is no bar:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: the-great-flat}  # it collects 2
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [the-great-flat]}
    - expect:
        ixians: {spice: 18, board.the-great-flat: {spice: 0, emperor: 1}}
