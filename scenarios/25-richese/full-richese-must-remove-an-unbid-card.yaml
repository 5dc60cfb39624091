title: With a full hand Richese cannot bid on its cache card or keep it unsold
cites:
  - richese.cache.unbid: choam-richese p5
  - richese.silent.sealed: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14, fremen: 17}
steps:
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: offer}
  - richese offer: {card: distrans, method: silent}
  - expect:
      public: {prompt.name: bid, prompt.factions: [emperor, atreides, fremen]}
  - emperor pass
  - atreides pass
  - fremen pass
  - richese unsold: keep
    refused: richese.cache.unbid
  - richese unsold: remove
  - expect:
      richese: {hand-size: 4}
