title: A first player with no spice still opens the first card, and the next faction opens the second
cites:
  - bidding.first-opener: rulebook p8
  - bidding.next-opener: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 5, to: polar-sink}  # all 10 spice
  - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}  # so that no stronghold pays them
  - until: {turn: 2, prompt: bid}
  - expect:
      atreides: {spice: 0, prompt.factions: [atreides]}
  - atreides pass
  - emperor bid: 1
  - guild pass
  - atreides pass
  - expect:
      public: {auction.remaining: 1, prompt.factions: [emperor]}
