title: The cache auction is held, and costs an ordinary card, when Richese has a full hand, no spice or an ally, and on the last turn
cites:
  - richese.cache.one-per-round: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, guild: 14, atreides: 17}
  turns: 2
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
branches:
  a full hand:
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {prompt: bid, faction: richese}
    - richese bid: 1
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid}
    - expect:
        public: {auction.remaining: 1}  # 3 bidders, less the cache card and the card on offer
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - expect:
        public: {auction.card: distrans}
  no spice:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 5, to: habbanya-sietch}
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid}
    - expect:
        public: {auction.remaining: 2}  # 4 bidders, less the cache card and the card on offer
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - expect:
        public: {auction.card: distrans}
  an ally:
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: {turn: 2, prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid}
    - expect:
        public: {auction.remaining: 2}  # 4 bidders, less the cache card and the card on offer
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - expect:
        public: {auction.card: distrans}
