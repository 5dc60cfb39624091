title: Under the ruling one-circuit the holder who bids last can be outbid as the usual order returns
cites:
  - juice-of-sapho.ordinary-auction.no-purchase-right: rulebook p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-cyclic-auction: one-circuit}
steps:
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - fremen bid: 1
  - richese pass
  - atreides pass
  - emperor bid: 2
  - fremen bid: 3
  - expect:
      public: {auction: {bid: 3, bidder: fremen}}
