title: The stronghold takes spice for the Ixians alone from where their ally stands, and takes more on the next turn
cites:
  - mobile-stronghold.collect: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11, atreides: 14}
  deal:
    hands: {atreides: [thumper]}
    spice: [red-chasm, the-great-flat, habbanya-ridge-flat]
steps:
  - until: {turn: 2, phase: spice-blow}
  - atreides thumper
  - until: {prompt: nexus}
  - ixians ally: emperor
  - emperor ally: ixians
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: {regular: 2, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: the-great-flat}  # it collects 2 of the 10
  - until: {turn: 3, prompt: move-stronghold}
  - ixians move-stronghold: {route: [wind-pass@15, the-great-flat]}
  - expect:
      ixians: {spice: 12, board.the-great-flat.spice: 6}
      emperor: {spice: 10}
  - until: {turn: 4, prompt: move-stronghold}  # the Emperor has collected 2 more
  - ixians move-stronghold: {route: [wind-pass@15]}
  - expect:
      ixians: {spice: 14, board.the-great-flat.spice: 2}
