title: Residual Poison can kill the Auditor
cites:
  - residual-poison.available
start:
  game: advanced
  factions: {emperor: 8, choam: 11, richese: 14}
  deal:
    blind: [auditor]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: choam}
  - emperor residual-poison
  - expect:
      choam: {dead-leaders: [auditor]}
