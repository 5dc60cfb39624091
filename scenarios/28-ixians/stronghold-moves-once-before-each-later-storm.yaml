title: The stronghold may move once in each Storm phase from turn 2, before the distance is known, and at no other time
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
branches:
  not on turn 1:
    - ixians move-stronghold: {route: [wind-pass@15]}
      refused: mobile-stronghold.move
  the storm is not yet known:
    - until: {turn: 2, prompt: move-stronghold}
    - expect:
        ixians: {prompt.factions: [ixians], storm: 1, storm-dial: none}
  not a second time, though range is left:
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [wind-pass@15]}
    - ixians move-stronghold: {route: [the-great-flat]}
      refused: mobile-stronghold.move
  not once the distance is known:
    - until: {turn: 2, prompt: storm-cards}
    - ixians move-stronghold: {route: [wind-pass@15]}
      refused: mobile-stronghold.move
  not in their own turn to move:
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians move-stronghold: {route: [wind-pass@15]}
      refused: mobile-stronghold.move
  again on the next turn, from where it stopped:
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [wind-pass@15, the-great-flat, funeral-plain]}
    - until: {turn: 3, prompt: move-stronghold}
    - ixians move-stronghold: {route: [plastic-basin@14, hagga-basin@13, tsimpo@13]}
    - expect:
        public: {mobile-stronghold: tsimpo@13}
