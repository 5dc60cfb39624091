title: The stronghold moves from sector to adjoining sector across up to three borders, and never ends at a stronghold
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: pasty-mesa@5
  - until: {turn: 2, prompt: move-stronghold}
branches:
  within its territory:
    - ixians move-stronghold: {route: [pasty-mesa@6]}
    - expect:
        public: {mobile-stronghold: pasty-mesa@6}
  one border:
    - ixians move-stronghold: {route: [south-mesa@5]}
    - expect:
        public: {mobile-stronghold: south-mesa@5}
  three, to the Polar Sink:
    - ixians move-stronghold: {route: [the-minor-erg@5, false-wall-east@5, polar-sink]}
    - expect:
        public: {mobile-stronghold: polar-sink}
  three, and any number of sector lines:
    - ixians move-stronghold:
        route: [pasty-mesa@6, pasty-mesa@7, pasty-mesa@8, shield-wall@8, shield-wall@9, imperial-basin@9, imperial-basin@10, old-gap@10, old-gap@11]
    - expect:
        public: {mobile-stronghold: old-gap@11}
  not four:
    - ixians move-stronghold: {route: [the-minor-erg@5, false-wall-east@5, polar-sink, wind-pass@15]}
      refused: mobile-stronghold.move
  not four, though it ends next door:
    - ixians move-stronghold: {route: [south-mesa@5, false-wall-south@5, south-mesa@5, false-wall-south@5]}
      refused: mobile-stronghold.move
  no leap from its own sector:
    - ixians move-stronghold: {route: [red-chasm]}
      refused: mobile-stronghold.move
  no leap within a territory:
    - ixians move-stronghold: {route: [pasty-mesa@7]}
      refused: mobile-stronghold.move
  no leap on the way:
    - ixians move-stronghold: {route: [the-minor-erg@5, false-wall-east@7]}
      refused: mobile-stronghold.move
  not to an empty stronghold:
    - ixians move-stronghold: {route: [tueks-sietch]}
      refused: mobile-stronghold.move
  not into itself:
    - ixians move-stronghold: {route: [hidden-mobile-stronghold]}
      refused: mobile-stronghold.move
