title: If Richese buys its last cache card after announcing the auction, nothing is left to auction
cites:
  - richese.special-karama: choam-richese p4
from: ../openings/richese-has-one-card-left-in-its-cache.yaml
steps:
  - until: bidding
  - richese cache-auction: last
  - richese special-karama: {buy: distrans}
  - expect:
      richese: {cache: [], hand: [distrans], prompt.name: bid}
  - until: revival
  - expect:
      richese: {hand: [distrans], auction: none}
