title: Amal takes half of every faction's spice, rounded up, its player's too, and pays it to nobody
cites:
  - amal.effect
start:
  game: [basic, advanced]
  factions: {choam: 2, emperor: 5, atreides: 8, guild: 11, fremen: 14, harkonnen: 17}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {atreides: [amal]}
    spice: [old-gap]
steps:
  - until: charity
  - atreides amal
  - expect:
      atreides: {spice: 5, hand: []}
      emperor: {spice: 5}
      harkonnen: {spice: 5}
      guild: {spice: 2}   # of 5
      fremen: {spice: 1}  # of 3
      choam: {spice: 1}   # of 2
      public: {discards.treachery: amal, board.old-gap.spice: 6}
