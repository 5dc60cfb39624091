title: Under end-only the route may pass through a printed stronghold, held or not, and may not end there
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11}
  rulings: {mobile-stronghold-route: end-only}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@10
  - until: {turn: 2, prompt: move-stronghold}
  - ixians move-stronghold: {route: [arrakeen]}
    refused: mobile-stronghold.move
  - ixians move-stronghold: {route: [arrakeen, old-gap@10]}
  - expect:
      public: {mobile-stronghold: old-gap@10, board.arrakeen: {atreides: 10, ixians: 0}}
