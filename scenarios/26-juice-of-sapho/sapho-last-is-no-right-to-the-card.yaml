title: The last bidder must raise to win, and may be outbid
cites:
  - juice-of-sapho.ordinary-auction.no-purchase-right: rulebook p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
deal:
  treachery: [lasgun]
steps:
  - emperor juice-of-sapho: {mode: last, scope: auction}
  - fremen pass
  - richese pass
  - atreides bid: 2
  - emperor bid: 2
    refused: [bidding.raise-or-pass, juice-of-sapho.ordinary-auction.no-purchase-right]
  - emperor bid: 3
  - expect:
      public: {prompt.name: bid, prompt.factions: [fremen]}
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 4
  - until: revival
  - expect:
      atreides: {hand: [karama, lasgun], spice: 6}
      emperor: {hand: [truthtrance], spice: 13}
