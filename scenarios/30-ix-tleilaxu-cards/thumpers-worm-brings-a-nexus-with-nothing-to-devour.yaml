title: Thumper's worm brings a Nexus and a new blow although it finds neither forces nor spice
cites:
  - thumper.effect: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [thumper]}
    spice: [the-great-flat, funeral-plain]  # both in sector 15
steps:
  - until: {prompt: dial}
  - atreides dial: 7
  - guild dial: 7  # the storm is in sector 15, so no spice is placed
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {board.the-great-flat.spice: 0}
  - emperor thumper
  - until: {prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: charity
  - expect:
      public: {factions.atreides.ally: emperor, discards.treachery: thumper}
