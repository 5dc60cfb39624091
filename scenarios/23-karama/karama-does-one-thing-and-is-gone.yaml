title: A Karama that has bought a card is discarded and does nothing more
cites:
  - karama.one-purpose: rulebook p14
  - karama.purchase: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    hands: {atreides: [karama]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides karama: buy
  - expect:
      public: {discards: {treachery: karama, size: 1}}
      atreides: {hand: [lasgun], spice: 10}
      emperor: {spice: 10}
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
    refused: [karama.one-purpose, karama.shipment]
  - atreides ship: {forces: 4, to: carthag}
  - expect:
      atreides: {spice: 6}
      guild: {spice: 9}
