title: A bid that names a Karama as its payment leaves the Karama or the spice free, but not both
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11}
  deal:
    hands: {harkonnen: [karama, kulon], atreides: [shield]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: {spice: 6, karama: true}
branches:
  spent:
    - harkonnen special-karama: {take: 1, from: atreides}
    - harkonnen return-cards: [kulon]
    - harkonnen bribe: {to: atreides, spice: 5}
      refused: [bidding.bid-limit, karama.overbid]
    - atreides pass
    - expect:
        harkonnen: {spice: 4}
  bribed:
    - harkonnen bribe: {to: atreides, spice: 10}
    - harkonnen special-karama: {take: 1, from: atreides}
      refused: karama.overbid
    - atreides pass
    - expect:
        harkonnen: {spice: 0}
        public: {discards.treachery: karama}
