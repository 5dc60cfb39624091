title: Under the ruling reorders-ties the card works on a Silent Black Market auction, and on that auction only
cites:
  - juice-of-sapho.silent: choam-richese p5
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
rulings: {sapho-silent-ties: reorders-ties, sapho-cyclic-auction: whole-phase}
steps:
  - until: {turn: 2, phase: bidding}
  - richese black-market: {card: snooper, method: silent}
  - fremen bid: 1
  - emperor juice-of-sapho: {mode: first, scope: auction}
  - emperor bid: 1
  - richese pass
  - atreides pass
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - fremen bid: 1
  - emperor bid: 1
  - richese pass
  - atreides pass
  - expect:
      emperor: {hand: [truthtrance, snooper]}
      fremen: {hand: [truthtrance, distrans]}
      public: {prompt: {name: bid, factions: [fremen]}}
