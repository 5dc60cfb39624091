title: A leader whom the Harkonnen hold captive is in the draw
cites:
  - residual-poison.available
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    blind: [caid, caid]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor residual-poison
  - expect:
      emperor: {dead-leaders: [caid]}
      harkonnen: {captives: [], dead-leaders: []}
