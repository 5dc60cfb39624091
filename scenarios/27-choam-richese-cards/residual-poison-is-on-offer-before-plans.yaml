title: Residual Poison is on offer to a combatant before leaders are chosen
cites:
  - residual-poison.kill
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield]}
    blind: [feyd-rautha]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 8  # the fare takes the other 2
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - expect:
      emperor: {may: [plan, residual-poison]}
  - emperor residual-poison
  - expect:
      harkonnen: {dead-leaders: [feyd-rautha]}
