title: Discarding a card from the deck, a Karama included, calls on no rule for cache cards
cites:
  - card.discard-after-use: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [karama], atreides: [hajr]}
branches:
  a karama from the deck:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
      applies: card.discard-after-use
      without: [karama-updated.richese-copy, richese.cache.discards]
    - expect:
        public: {discards.treachery: karama}
  another card from the deck:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - atreides hajr:
      applies: card.discard-after-use
      without: [karama-updated.richese-copy, richese.cache.discards]
    - expect:
        public: {discards.treachery: hajr}
