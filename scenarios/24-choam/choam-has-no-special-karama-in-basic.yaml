title: CHOAM's special Karama belongs to the Advanced game
cites:
  - choam.opening-income: choam-richese p7
start:
  game: basic
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [karama]}
    treachery: [lasgun]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam special-karama: {sell: [lasgun]}
    refused: [karama.special, game.mode]
  - expect:
      choam: {hand: [karama, lasgun], spice: 5}  # 2 + 4 - 1
