title: A Karama sends to the bank what Richese bids for its own cache or Black Market card
cites:
  - karama.cancel.card-payment: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14}
  deal:
    hands: {richese: [snooper], fremen: [karama]}
steps:
  - until: bidding
branches:
  a cache card:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - richese bid: 3
    - emperor pass
    - fremen pass
    - fremen karama: {cancel: card-payment}
    - expect:
        richese: {hand: [snooper, distrans], spice: 2}
        emperor: {spice: 10}
  a Black Market card:
    - richese black-market: {card: snooper, method: silent}
    - richese bid: 3
    - emperor pass
    - fremen pass
    - fremen karama: {cancel: card-payment}
    - expect:
        richese: {hand: [snooper], spice: 2}
        emperor: {spice: 10}
