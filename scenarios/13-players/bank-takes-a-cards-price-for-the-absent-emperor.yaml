title: The Emperor's absence sends the price of an ordinary card to the bank, and changes nothing for a cache card
cites:
  - players.absent-factions: rulebook p6
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, guild: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 2
  - richese pass
  - guild pass:
    without: [players.absent-factions]
  - until: {prompt: bid}
    without: [players.absent-factions]
  - expect:
      atreides: {spice: 8}
      richese: {spice: 7}  # 5 + 2
  - atreides bid: 3
  - richese pass
  - guild pass:
    applies: [players.absent-factions]
  - expect:
      atreides: {spice: 5}
      richese: {spice: 7}
      guild: {spice: 5}
