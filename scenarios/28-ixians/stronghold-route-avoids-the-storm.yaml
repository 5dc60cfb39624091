title: The route cannot start in, cross or end in the storm's sector, as it stands before it moves
cites:
  - mobile-stronghold.move.storm
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    storm: [2]  # as two idle dials do
branches:
  it does not end there:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-north@2
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [cielago-north@1]}
      refused: mobile-stronghold.move.storm
  it does not cross, but may go round:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-north@2
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [cielago-north@1, wind-pass-north@18]}
      refused: mobile-stronghold.move.storm
    - ixians move-stronghold: {route: [polar-sink, wind-pass-north@18]}
    - expect:
        public: {mobile-stronghold: wind-pass-north@18}
  it may go where the storm is about to come:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: polar-sink
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [cielago-north@2, cielago-north@3]}
    - until: spice-blow
    - expect:
        public: {storm: 3, mobile-stronghold: cielago-north@3, board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
  it does not start there, though the Ixians are asked:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-north@3
    - until: {turn: 3, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
      refused: mobile-stronghold.move.storm
