title: Nobody learns a Silent bid before all are in, and none may exceed the bidder's spice
cites:
  - richese.silent.sealed: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - expect:
      public: {prompt.name: bid, prompt.factions: [emperor, richese, atreides]}
  - atreides bid: 11
    refused: [richese.silent.sealed, bidding.bid-limit]
  - atreides bid: 10
  - expect:
      atreides: {sealed-bid: 10, spice: 10}
      richese: {factions.atreides.sealed-bid: hidden}
      public: {prompt.name: bid, prompt.factions: [emperor, richese]}
  - richese bid: 0
  - emperor bid: 4
  - expect:
      atreides: {spice: 0}
      emperor: {spice: 10}
      richese: {spice: 15}
