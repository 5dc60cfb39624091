title: As the Spice Blow of turn 2 opens, the Emperor stands in Old Gap and the Fremen in the Great Flat (Basic)
notes: >-
  The Ixians & Tleilaxu cards are in the game. A file that goes on from here names the spice cards from turn 1 on. Two
  forces collect 4 spice, so a blow of turn 1 leaves 2 in Old Gap, or 6 in the Great Flat.
cites:
  - shipment.sector: rulebook p9
start:
  game: basic
  factions: {emperor: 8, fremen: 11, atreides: 14}
  decks: [base, ix-tleilaxu]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: old-gap@10}
  - emperor done
  - fremen ship: {forces: 2, to: the-great-flat}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {board.old-gap.emperor: 2, board.the-great-flat.fremen: 2}
