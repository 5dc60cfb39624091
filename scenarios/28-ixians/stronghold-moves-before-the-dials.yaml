title: The stronghold cannot move once the storm is being dialed
cites:
  - mobile-stronghold.move: ix-tleilaxu p9
start:
  game: basic
  factions: {ixians: 8, emperor: 11}
steps:
  - until: {turn: 2, prompt: dial}
  - ixians move-stronghold: {route: [wind-pass@15]}
    refused: mobile-stronghold.move
