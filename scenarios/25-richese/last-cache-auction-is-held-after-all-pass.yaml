title: A cache auction announced as last is held although everyone passed on an ordinary card
cites:
  - richese.cache.last-still-held
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: last
  - emperor pass
  - richese pass
  - atreides pass
  - expect:
      public: {prompt.name: offer, prompt.factions: [richese]}
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 2
  - richese pass
  - atreides pass
  - expect:
      emperor: {hand: [kulon, distrans], spice: 8}
      public: {phase: revival}
