title: The Karama from the cache cancels, buys and ships like the other two
cites:
  - karama-updated.richese-copy
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon]}
    treachery: [lasgun]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - emperor bid: 1
  - richese pass
  - atreides pass
branches:
  it cancels:
    - emperor karama: {cancel: see-auction-card}
    - expect:
        atreides: {auction.card: hidden}
        emperor: {hand: [kulon]}
  it buys:
    - emperor karama: buy
    - expect:
        emperor: {hand: [kulon, lasgun], spice: 9}
        public: {discards.treachery: karama}
  it ships at half price:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 4, to: carthag}
    - expect:
        emperor: {hand: [kulon], spice: 7}  # 9 - 2
