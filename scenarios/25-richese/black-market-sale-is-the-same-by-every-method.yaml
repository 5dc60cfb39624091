title: By each of the three methods a Black Market card is seen by the Atreides alone, paid to Richese, and followed by the Harkonnen bonus
cites:
  - richese.black-market.face-down: choam-richese p6
  - richese.black-market.sold: choam-richese p6
  - richese.cache.harkonnen-bonus: choam-richese p11
start:
  game: advanced
  factions: {harkonnen: 8, richese: 11, emperor: 14, atreides: 17}
  deal:
    hands: {richese: [kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: bidding
branches:
  ordinary bidding:
    - richese black-market: {card: kulon, method: normal}
    - until: {prompt: bid, faction: harkonnen}
    - expect:
        atreides: {auction.card: kulon}
        emperor: {auction.card: hidden}
        harkonnen: {auction.card: hidden}
    - harkonnen bid: 2
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 7, hand: []}
        emperor: {spice: 10}
        harkonnen: {hand-size: 4}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}  # four bidders, less two sales and the card on offer
  silent:
    - richese black-market: {card: kulon, method: silent}
    - until: {prompt: bid, faction: harkonnen}
    - expect:
        atreides: {auction.card: kulon}
        emperor: {auction.card: hidden}
        harkonnen: {auction.card: hidden}
    - harkonnen bid: 2
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 7, hand: []}
        emperor: {spice: 10}
        harkonnen: {hand-size: 4}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}  # four bidders, less two sales and the card on offer
  clockwise:
    - richese black-market: {card: kulon, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: harkonnen}
    - expect:
        atreides: {auction.card: kulon}
        emperor: {auction.card: hidden}
        harkonnen: {auction.card: hidden}
    - harkonnen bid: 2
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 7, hand: []}
        emperor: {spice: 10}
        harkonnen: {hand-size: 4}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}  # four bidders, less two sales and the card on offer
  counterclockwise:
    - richese black-market: {card: kulon, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: harkonnen}
    - expect:
        atreides: {auction.card: kulon}
        emperor: {auction.card: hidden}
        harkonnen: {auction.card: hidden}
    - harkonnen bid: 2
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 7, hand: []}
        emperor: {spice: 10}
        harkonnen: {hand-size: 4}
    - richese cache-auction: last
    - expect:
        public: {auction.remaining: 1}  # four bidders, less two sales and the card on offer
