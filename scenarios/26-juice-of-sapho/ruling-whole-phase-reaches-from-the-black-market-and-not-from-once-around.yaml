title: Under the ruling whole-phase any use on ordinary bidding lasts for the phase, and a use on a Once Around auction does not
cites:
  - juice-of-sapho.ordinary-auction
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
rulings: {sapho-cyclic-auction: whole-phase, sapho-bidding-phase: one-auction-only}
branches:
  the holder is already due to bid on this card:
    - fremen pass
    - richese pass
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - atreides pass
    - fremen pass
    - richese pass
    - expect:
        public: {prompt.factions: [emperor], auction.remaining: 1}
  it ends with the phase:
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {prompt.factions: [fremen]}
  from ordinary bidding on the black market:
    - until: {turn: 2, phase: bidding}
    - richese black-market: {card: snooper, method: normal}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - expect:
        public: {prompt.factions: [emperor]}
  from once around:
    - until: {turn: 2, phase: bidding}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor juice-of-sapho: {mode: first, scope: auction}
    - emperor bid: 1
    - fremen pass
    - atreides pass
    - richese pass
    - expect:
        public: {prompt.factions: [fremen]}
  the phase still cannot be named:
    - emperor juice-of-sapho: {mode: first, scope: bidding}
      refused: juice-of-sapho.bidding-phase
