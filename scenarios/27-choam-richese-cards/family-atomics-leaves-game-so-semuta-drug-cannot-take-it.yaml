title: Family Atomics leaves the game, so Semuta Drug cannot take it
cites:
  - semuta-drug.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {atreides: [family-atomics]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: pasty-mesa@8}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - emperor semuta-drug: family-atomics
    refused: semuta-drug.take
