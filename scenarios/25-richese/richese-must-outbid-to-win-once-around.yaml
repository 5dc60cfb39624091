title: Richese wins Once Around only by exceeding the highest bid
cites:
  - richese.once-around.richese-outbids: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: clockwise}
  - emperor pass
  - atreides bid: 3
  - richese bid: 3
    refused: richese.once-around.richese-outbids
  - richese bid: 4
  - expect:
      richese: {spice: 1, hand: [snooper, distrans]}
      emperor: {spice: 14}
      atreides: {spice: 10}
