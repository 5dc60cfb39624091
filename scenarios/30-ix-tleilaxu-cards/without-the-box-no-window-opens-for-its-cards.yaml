title: Where the Tleilaxu play with the base deck, the Spice Blow waits for no Thumper and no Harvester
cites:
  - thumper.effect: faq-2020 p8
  - harvester.effect
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11}
  decks: [base]
  deal:
    spice: [old-gap]
steps:
  - until: spice-blow
  - atreides thumper:
    refused: thumper.effect
  - atreides harvester:
    refused: harvester.effect
  - skip: phase-start
  - until: {turn: 1}  # holds the game where it stands
  - expect:
      public: {phase: charity, sandtrout: none, board.old-gap.spice: 6}
