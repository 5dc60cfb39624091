title: A draw left open avoids the spice card that the deal names for later, though it comes first in the alphabet
cites:
  - spice-blow.territory: rulebook p8
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [any, broken-land]
steps:
  - until: charity
  - expect:
      public: {discards.spice-b: broken-land, board.broken-land.spice: 8}
