title: Under never the route may not pass through a printed stronghold, even an empty one
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  rulings: {mobile-stronghold-route: never}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@10
  - until: {turn: 2, prompt: move-stronghold}
  - ixians move-stronghold: {route: [arrakeen, old-gap@10]}
    refused: mobile-stronghold.move
  - ixians move-stronghold: {route: [old-gap@10]}
  - expect:
      public: {mobile-stronghold: old-gap@10}
