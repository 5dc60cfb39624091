title: Residual Poison cannot be played in the battle of its holder's ally
cites:
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, richese: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - richese bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - richese residual-poison:
    refused: residual-poison.kill
