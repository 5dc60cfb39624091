title: With a full hand Richese has no closing bid in Once Around, and is still paid
cites:
  - richese.once-around.order: choam-richese p5
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14, guild: 17}
steps:
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: offer}
  - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
  - emperor bid: 2
  - atreides pass
  - guild pass
  - expect:
      emperor: {hand-size: 2, spice: 11}
      richese: {spice: 4}
      public: {phase: revival}
