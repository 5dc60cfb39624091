title: The defender may add Portable Snooper to a plan led by a Cheap Hero or holding a weapon, and it stops poison alone
cites:
  - portable-snooper.late
  - portable-snooper.defense
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [gom-jabbar, stunner], emperor: [cheap-hero]}
    treachery: [crysknife]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  a cheap hero:
    - harkonnen plan: {leader: umman-kudu, weapon: gom-jabbar}
    - emperor plan: {leader: cheap-hero}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: [], hand: [crysknife]}
  beside a weapon:
    - harkonnen plan: {leader: umman-kudu, weapon: gom-jabbar}
    - emperor plan: {leader: caid, weapon: crysknife}
    - emperor portable-snooper
    - emperor discard: [portable-snooper]
    - expect:
        emperor: {dead-leaders: [], hand: [cheap-hero, crysknife]}
  against a projectile:
    - harkonnen plan: {leader: umman-kudu, weapon: stunner}
    - emperor plan: {leader: caid}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: [caid], hand: [cheap-hero, crysknife]}
