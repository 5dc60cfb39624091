title: A Karama keeps the stronghold where it is for that Storm phase, and no spice is taken
cites:
  - ixians.karama.stronghold: ix-tleilaxu p12
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [hagga-basin]  # 6
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: hagga-basin@13
  - until: {turn: 2, prompt: move-stronghold}
  - ixians move-stronghold: {route: [polar-sink]}
branches:
  the move waits for the window:
    - until: {prompt: cancel-ixian-stronghold}
    - expect:
        ixians: {mobile-stronghold: hagga-basin@13, spice: 10}
  not even the spice that it started on:
    - emperor karama: {cancel: ixian-stronghold}
    - expect:
        ixians: {mobile-stronghold: hagga-basin@13, spice: 10, board.hagga-basin.spice: 6}
        emperor: {hand: []}
  no other route is tried:
    - emperor karama: {cancel: ixian-stronghold}
    - ixians move-stronghold: {route: [tsimpo@13]}
      refused: ixians.karama.stronghold
  the next turn's move is free:
    - emperor karama: {cancel: ixian-stronghold}
    - until: {turn: 3, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
    - expect:
        ixians: {mobile-stronghold: polar-sink, spice: 16}
  too late once the storm is known:
    - until: {prompt: storm-cards}
    - emperor karama: {cancel: ixian-stronghold}
      refused: [ixians.karama.stronghold, karama.cancel]
