title: One Suboid or one Cyborg inside is enough to move the stronghold, and forces at its door are not
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: ixians}
branches:
  one Suboid:
    - ixians move: {forces: {regular: 2, elite: 3}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink, false-wall-east@7, the-minor-erg@7]}
    - expect:
        public: {mobile-stronghold: the-minor-erg@7}
  one Cyborg:
    - ixians move: {forces: {regular: 3, elite: 2}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {turn: 2, prompt: move-stronghold}
    - ixians move-stronghold: {route: [polar-sink]}
    - expect:
        public: {mobile-stronghold: polar-sink}
  nobody:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: {turn: 2, phase: storm}
    - ixians move-stronghold: {route: [polar-sink]}
      refused: mobile-stronghold.move
  a rival does not move it for them:
    - until: {turn: 2, prompt: move-stronghold}
    - emperor move-stronghold: {route: [polar-sink]}
      refused: mobile-stronghold.move
