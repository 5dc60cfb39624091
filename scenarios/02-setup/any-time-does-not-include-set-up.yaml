title: While a set-up stage waits for its choice, nobody uses a card or an advantage
cites:
  - game.out-of-turn
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, richese: 14}
steps:
  - until: forces
  - atreides truthtrance: {ask: fremen, whether: {traitor: thufir-hawat}}
    refused: game.out-of-turn
  - richese reveal-no-field:
    refused: game.out-of-turn
