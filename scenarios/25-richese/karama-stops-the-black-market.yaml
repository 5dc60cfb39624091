title: A Karama stops a Black Market offer, and the row is not shortened for it
cites:
  - richese.karama.black-market: choam-richese p12
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [lasgun], atreides: [karama]}
steps:
  - until: bidding
  - richese black-market: {card: lasgun, method: normal}
  - atreides karama: {cancel: richese-black-market}
  - richese black-market: {card: lasgun, method: silent}
    refused: richese.karama.black-market
  - richese cache-auction: last
  - expect:
      richese: {hand: [lasgun]}
      atreides: {hand: []}
      public: {prompt.name: bid, prompt.factions: [emperor], auction.remaining: 1}
