title: The Atreides hold the Nullentropy Box, and CHOAM discards Kulon and then Baliset
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, richese: 14, emperor: 17}
  deal:
    hands: {atreides: [lasgun], choam: [kulon], emperor: [truthtrance]}
    treachery: [baliset]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - atreides bid: 1
  - choam pass
  - richese pass
  - emperor pass
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - choam sell: [baliset]
  - until: {phase: shipment, faction: atreides}
  - expect:
      atreides: {hand: [lasgun, nullentropy-box], spice: 9}
      emperor: {spice: 11}
      public: {discards: {treachery: baliset, size: 2}}
