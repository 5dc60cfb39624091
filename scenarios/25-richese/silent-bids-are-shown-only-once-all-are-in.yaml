title: Silent bids are shown once all are in, for the rest of the phase or until the next Silent auction
cites:
  - richese.silent.sealed: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [shield]}
steps:
  - until: bidding
  - richese black-market: {card: shield, method: silent}
  - emperor bid: 3
  - richese pass
  - expect:
      public: {factions.emperor.shown-bid: none, factions.richese.shown-bid: none}
      emperor: {shown-bid: none, sealed-bid: 3}
  - guild bid: 1
  - expect:
      public: {factions.emperor.shown-bid: 3, factions.guild.shown-bid: 1, factions.richese.shown-bid: 0}
branches:
  a second silent auction replaces them:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - guild bid: 2
    - expect:
        public: {factions.emperor.shown-bid: none, factions.guild.shown-bid: none}
    - emperor pass
    - richese pass
    - expect:
        public: {factions.emperor.shown-bid: 0, factions.guild.shown-bid: 2, factions.richese.shown-bid: 0}
  a spoken auction leaves them, and the phase takes them away:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - guild bid: 2
    - expect:
        public: {factions.emperor.shown-bid: 3, factions.guild.shown-bid: 1}
    - until: revival
    - expect:
        public: {factions.emperor.shown-bid: none}
    - until: {turn: 2, phase: bidding}
    - expect:
        public: {factions.emperor.shown-bid: none}
