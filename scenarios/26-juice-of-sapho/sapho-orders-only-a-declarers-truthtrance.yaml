title: A holder who declared no Truthtrance cannot reorder those of others
cites:
  - juice-of-sapho.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [truthtrance], atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor truthtrance: {ask: richese, whether: {holds: lasgun}}
  - atreides truthtrance: {ask: emperor, whether: {holds: lasgun}}
  - richese juice-of-sapho: {mode: first, scope: truthtrance}
    refused: juice-of-sapho.truthtrance
