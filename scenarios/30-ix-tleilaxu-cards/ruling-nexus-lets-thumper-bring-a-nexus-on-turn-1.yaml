title: Under the ruling nexus a Thumper played on turn 1 brings a Nexus, in which factions may ally
cites:
  - thumper.first-turn
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  decks: [base, ix-tleilaxu]
  rulings: {thumper-first-turn: nexus}
  deal:
    hands: {emperor: [thumper]}
    spice: [old-gap]
steps:
  - until: spice-blow
  - emperor thumper
  - expect:
      public: {turn: 1, prompt.name: nexus, board.old-gap.spice: 6}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: charity
  - expect:
      emperor: {ally: atreides, hand: []}
