title: A Karama stops the Atreides' look at a card, or in the Guild's hands their shipment
notes: Each verb's first argument is given bare.
cites:
  - karama.cancel: faq-2020 p7
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: [atreides, guild]
  deal:
    hands: {guild: [karama]}
branches:
  the look:
    - until: bidding
    - guild karama: see-auction-card
    - expect:
        atreides: {auction.card: hidden}
  the shipment:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - guild special-karama: atreides
    - expect:
        public: {board.carthag.atreides: 0}
