title: In Once Around each bidder acts once and must raise, and only the highest pays
cites:
  - richese.once-around.one-bid: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], atreides: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - emperor bid: 0
    refused: richese.once-around.one-bid
  - emperor bid: 2
  - atreides bid: 2
    refused: richese.once-around.one-bid
  - atreides bid: 3
  - expect:
      public: {auction: {bid: 3, bidder: atreides}}
  - emperor bid: 4
    refused: richese.once-around.one-bid
  - richese pass
  - expect:
      atreides: {spice: 7, hand: [baliset, distrans]}
      emperor: {spice: 10, hand: [kulon]}
      richese: {spice: 8}
