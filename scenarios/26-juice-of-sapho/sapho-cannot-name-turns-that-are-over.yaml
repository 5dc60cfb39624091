title: In the window that ends the Shipment phase its order is finished, and cannot be named
cites:
  - juice-of-sapho.scope
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, richese: 14}
  deal:
    hands: {emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, prompt: phase-end}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
    refused: juice-of-sapho.scope
  - expect:
      emperor: {hand: [kulon, juice-of-sapho]}
