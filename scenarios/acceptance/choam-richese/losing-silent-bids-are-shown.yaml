title: All Silent bids are shown once the last is in
cites:
  - richese.silent.sealed: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 3
  - guild bid: 2
  - richese bid: 1
  - expect:
      public: {factions.guild.shown-bid: 2, factions.richese.shown-bid: 1}
