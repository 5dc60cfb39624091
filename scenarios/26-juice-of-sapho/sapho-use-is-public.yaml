title: Everyone sees Juice of Sapho and the new order once it is played
cites:
  - juice-of-sapho.secrecy
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - atreides juice-of-sapho: {mode: first, scope: shipment}
  - expect: {emperor: {discards.treachery: juice-of-sapho, queue.current: atreides, factions.atreides.hand: hidden}}
