title: Spice cannot raise Richese's dial above the token's number
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: richese}
  - richese plan: {leader: talis-balt, dial: 4, spice: 4}
    refused: [richese.no-field.battle, battle.advanced.dial]
  - richese plan: {leader: talis-balt, dial: 1.5}
  - emperor plan: {leader: hasimir-fenring}
  - expect:
      richese: {tanks: 3, reserves: 17, spice: 4}
