title: With a full hand Richese swaps the Karama for a cache card, and with no Emperor pays the bank
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, atreides: 11, fremen: 14}
  deal:
    hands: {richese: [karama]}
    treachery: [shield, snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - richese pass
  - atreides pass
  - fremen pass
  - richese unsold: keep
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {phase: shipment, faction: richese}
  - richese special-karama: {buy: ornithopter}
  - expect:
      richese: {hand: [distrans, shield, snooper, ornithopter], spice: 0}  # 5 - 2 - 3
      atreides: {spice: 10}
