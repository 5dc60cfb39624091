title: The holder who bids last in an ordinary auction can still be outbid
cites:
  - juice-of-sapho.ordinary-auction.no-purchase-right: rulebook p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
deal:
  treachery: [lasgun]
steps:
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - fremen bid: 1
    without: [juice-of-sapho.ordinary-auction.no-purchase-right]
  - richese pass
  - atreides pass
  - emperor bid: 2
  - fremen bid: 3
    applies: [juice-of-sapho.ordinary-auction.no-purchase-right]
  - richese pass
  - atreides pass
  - emperor pass
  - expect:
      fremen: {hand: [truthtrance, lasgun], spice: 0}
      emperor: {hand: [truthtrance], spice: 12}  # 9 + 3
