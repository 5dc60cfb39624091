title: Everyone sees where the stronghold points and who is inside, and they are not counted outside
cites:
  - mobile-stronghold.territory
start:
  game: [basic, advanced]
  factions: {emperor: 8, ixians: 11, atreides: 14}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: wind-pass@15}
  - emperor move: {forces: 2, from: wind-pass@15, to: hidden-mobile-stronghold}
  - expect:
      public: &seen
        mobile-stronghold: wind-pass@15
        board.hidden-mobile-stronghold: {ixians: {regular: 3, elite: 3}, emperor: 2}
        board.wind-pass: {ixians: 0, emperor: 1}
      atreides: *seen
      emperor: *seen
      ixians: *seen
