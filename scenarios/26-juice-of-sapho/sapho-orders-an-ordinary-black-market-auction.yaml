title: The card works in an ordinary Black Market auction, shows no card, and does not change who opens next
cites:
  - juice-of-sapho.ordinary-auction
  - juice-of-sapho.next-opener-unchanged: choam-richese p6
  - juice-of-sapho.secrecy
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese black-market: {card: snooper, method: normal}
  - emperor juice-of-sapho: {mode: first, scope: auction}
  - expect:
      emperor: {prompt.name: bid, prompt.factions: [emperor], auction.card: hidden}
      public: {discards.treachery: juice-of-sapho}
  - emperor bid: 1
  - fremen pass
  - richese pass
  - atreides pass
  - richese cache-auction: last
  - expect:
      public: {prompt.name: bid, prompt.factions: [richese]}
      emperor: {hand: [truthtrance, snooper]}
