title: The rule on Richese's closing bid decides only a bid by Richese over a rival's
cites:
  - richese.once-around.one-bid: choam-richese p5
  - richese.once-around.richese-outbids: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
  - emperor bid: 1
    without: richese.once-around.richese-outbids
  - atreides bid: 1
    refused: richese.once-around.one-bid
    without: richese.once-around.richese-outbids
  - atreides bid: 2
    without: richese.once-around.richese-outbids
  - richese bid: 3
    applies: richese.once-around.richese-outbids
  - expect:
      richese: {spice: 2}  # 5 - 3
