title: A card discarded during the pause after another discard gives Semuta Drug one chance, and not two
cites:
  - semuta-drug.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14, richese: 17}
  deal:
    hands: {emperor: [karama], atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor karama: {ship: emperor}
  - until: {prompt: semuta-drug}
  - atreides truthtrance: {ask: emperor, whether: {holds: karama}}
  - emperor answer: no
  - skip: semuta-drug
  - guild semuta-drug: truthtrance
    refused: semuta-drug.take
