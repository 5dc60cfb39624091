title: Residual Poison kills in the open while its victim's faction has a secret captive
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    blind: [caid, burseg]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - harkonnen bid: 1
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
  - harkonnen residual-poison
  - expect:
      emperor: {dead-leaders: [burseg]}
