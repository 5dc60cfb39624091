title: A holder who is already last cannot go last
cites:
  - juice-of-sapho.no-op-refused
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - richese pass  # the row has a single card
  - emperor juice-of-sapho: {mode: last, scope: auction}
    refused: juice-of-sapho.no-op-refused
  - until: {phase: shipment, faction: richese}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
    refused: juice-of-sapho.no-op-refused
  - expect:
      emperor: {hand: [kulon, juice-of-sapho]}
