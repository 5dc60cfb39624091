title: The moving stronghold takes the spice in the first, the last or a middle sector of its route, and in no other sector
cites:
  - mobile-stronghold.collect: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    spice: [hagga-basin]  # 6, in sector 13
branches:
  the first:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: hagga-basin@13
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
    - expect:
        ixians: {spice: 16, board.hagga-basin.spice: 0}
        emperor: {factions.ixians.spice: hidden}
  one on the way:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: polar-sink
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [hagga-basin@13, plastic-basin@13]}
    - expect:
        ixians: {spice: 16, board.hagga-basin.spice: 0}
  the last, at once:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: polar-sink
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [hagga-basin@13]}
    - until: {prompt: storm-cards}
    - expect:
        ixians: {spice: 16, board.hagga-basin.spice: 0}
  a move within the territory will do:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: hagga-basin@12
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [hagga-basin@13]}
    - expect:
        ixians: {spice: 16, board.hagga-basin.spice: 0}
  not a sector that the route misses:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: polar-sink
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [arsunt@12, hagga-basin@12, tsimpo@12]}
    - expect:
        ixians: {spice: 10, board.hagga-basin.spice: 6}
  the Ixians may leave it lying:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: polar-sink
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [hagga-basin@13], take-spice: false}
    - expect:
        ixians: {spice: 10, board.hagga-basin.spice: 6, mobile-stronghold: hagga-basin@13}
