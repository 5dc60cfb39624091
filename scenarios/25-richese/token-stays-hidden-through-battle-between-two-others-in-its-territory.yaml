title: A token stays hidden through a battle between two others in its territory
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: old-gap@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: old-gap, against: guild}
  - emperor plan: {leader: caid}
  - guild plan: {leader: guild-rep}
  - expect:
      emperor: {factions.richese.no-field.value: hidden, factions.richese.reserves: 20}
  - emperor fight: {in: old-gap, against: richese}
  - emperor plan: {leader: caid}
  - richese plan: {leader: ein-calimar}
  - expect:
      public: {board.old-gap: {richese: 3, emperor: 0}}
