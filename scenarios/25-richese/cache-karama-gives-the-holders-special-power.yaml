title: The Karama from the cache pays for its holder's own special power
cites:
  - karama-updated.richese-copy
start:
  game: advanced
  factions: {choam: 8, richese: 11}
  deal:
    hands: {choam: [lasgun]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam special-karama: {sell: [lasgun]}
  - expect:
      choam: {hand: [], spice: 8}  # 2 + 4 - 1 + 3
