title: Residual Poison may strike a leader who fought in this territory, or elsewhere last turn
cites:
  - residual-poison.available
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, richese: 14}
  deal:
    blind: [master-bewt]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
branches:
  in this territory:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: old-gap@10}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: old-gap@10}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: old-gap@10}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: old-gap, against: richese}
    - guild plan: {leader: master-bewt}
    - richese plan: {leader: talis-balt}
    - guild fight: {in: old-gap, against: emperor}
    - emperor residual-poison
    - expect:
        guild: {dead-leaders: [master-bewt]}
  last turn:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: old-gap@10}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: old-gap@10}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: old-gap, against: richese}
    - guild plan: {leader: master-bewt}
    - richese plan: {leader: talis-balt}
    - until: {turn: 2, phase: storm}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: tueks-sietch, against: emperor}
    - emperor residual-poison
    - expect:
        guild: {dead-leaders: [master-bewt]}
