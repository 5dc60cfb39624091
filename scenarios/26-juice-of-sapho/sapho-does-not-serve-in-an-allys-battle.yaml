title: The card makes nobody the aggressor in the battle of its holder's ally
cites:
  - juice-of-sapho.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, richese: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - until: {prompt: plan}
  - richese juice-of-sapho: {mode: aggressor, scope: battle}
    refused: juice-of-sapho.aggressor
